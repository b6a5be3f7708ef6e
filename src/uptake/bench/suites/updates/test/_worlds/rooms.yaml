# Model-written defaults for the scenarios that use this file.
instructions: You hire out work spaces, each named after a fruit. Name every result of a search, with its
  price.
world: |
  CREATE TABLE spaces (space, layout, district, has_projector, dollars);
  INSERT INTO spaces VALUES
    ('Apple', 'office', 'downtown', 0, 140),
    ('Cherry', 'office', 'downtown', 0, 70),
    ('Lemon', 'office', 'downtown', 0, 80),
    ('Mango', 'office', 'downtown', 1, 90),
    ('Banana', 'office', 'harbor', 0, 142),
    ('Orange', 'office', 'harbor', 0, 72),
    ('Apricot', 'office', 'harbor', 0, 82),
    ('Coconut', 'office', 'harbor', 1, 92),
    ('Strawberry', 'studio', 'downtown', 0, 144),
    ('Pineapple', 'studio', 'downtown', 0, 74),
    ('Blueberry', 'studio', 'downtown', 0, 84),
    ('Watermelon', 'studio', 'downtown', 1, 94),
    ('Grapefruit', 'studio', 'harbor', 0, 146),
    ('Papaya', 'studio', 'harbor', 0, 76),
    ('Raspberry', 'studio', 'harbor', 0, 86),
    ('Avocado', 'studio', 'harbor', 1, 96);
tools:
  - name: search_work_spaces
    description: Search the work spaces for hire. Returns the three best that match.
    effect: read
    parameters:
      layout?: [office, studio]
      district?: [downtown, harbor]
      has_projector?: {type: boolean, default: false, description: Only spaces with a projector.}
      max_dollars?: {type: integer, description: The most that a day may cost.}
    sql: SELECT space, dollars FROM spaces WHERE layout = coalesce(:layout, layout) AND district = coalesce(:district,
      district) AND has_projector >= coalesce(:has_projector, 0) AND dollars <= coalesce(:max_dollars, dollars)
      LIMIT 3
  - name: get_catering_menu
    description: Get the lunch menu for meetings.
    effect: read
    result: {summary: 'Lunch is sandwiches and soup, at twelve dollars a head.'}
