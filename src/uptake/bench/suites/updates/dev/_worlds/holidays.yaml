# Model-written defaults for the scenarios that use this file.
instructions: You rent out holiday homes, each named after an animal. Name every result of a search, with
  its price.
world: |
  CREATE TABLE homes (home, style, area, pets_allowed, dollars);
  INSERT INTO homes VALUES
    ('Eagle', 'cabin', 'lake', 0, 150),
    ('Rabbit', 'cabin', 'lake', 0, 80),
    ('Turtle', 'cabin', 'lake', 0, 85),
    ('Dolphin', 'cabin', 'lake', 1, 90),
    ('Falcon', 'cabin', 'forest', 0, 152),
    ('Beaver', 'cabin', 'forest', 0, 82),
    ('Penguin', 'cabin', 'forest', 0, 87),
    ('Tiger', 'cabin', 'forest', 1, 92),
    ('Salmon', 'cottage', 'lake', 0, 154),
    ('Panda', 'cottage', 'lake', 0, 84),
    ('Leopard', 'cottage', 'lake', 0, 89),
    ('Spider', 'cottage', 'lake', 1, 94),
    ('Monkey', 'cottage', 'forest', 0, 156),
    ('Parrot', 'cottage', 'forest', 0, 86),
    ('Zebra', 'cottage', 'forest', 0, 91),
    ('Butterfly', 'cottage', 'forest', 1, 96);
tools:
  - name: search_holiday_homes
    description: Search the holiday homes. Returns the three best that match.
    effect: read
    parameters:
      style?: [cabin, cottage]
      area?: [lake, forest]
      pets_allowed?: {type: boolean, default: false, description: Only homes that take pets.}
      max_dollars?: {type: integer, description: The most that a night may cost.}
    sql: SELECT home, dollars FROM homes WHERE style = coalesce(:style, style) AND area = coalesce(:area,
      area) AND pets_allowed >= coalesce(:pets_allowed, 0) AND dollars <= coalesce(:max_dollars, dollars)
      LIMIT 3
  - name: get_pet_walking_tips
    description: Get tips on where to walk a pet.
    effect: read
    result: {summary: The river path is open to dogs all year.}
