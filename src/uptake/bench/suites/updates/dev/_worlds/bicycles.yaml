# Model-written defaults for the scenarios that use this file.
instructions: You sell used bicycles. Each model is named after a city. Name every result of a search, with
  its price.
world: |
  CREATE TABLE models (model, frame, size, electric, dollars);
  INSERT INTO models VALUES
    ('Boston', 'road', 'small', 0, 480),
    ('Denver', 'road', 'small', 0, 210),
    ('Paris', 'road', 'small', 0, 240),
    ('Tokyo', 'road', 'small', 1, 270),
    ('London', 'road', 'large', 0, 482),
    ('Dallas', 'road', 'large', 0, 212),
    ('Sydney', 'road', 'large', 0, 242),
    ('Madrid', 'road', 'large', 1, 272),
    ('Chicago', 'mountain', 'small', 0, 484),
    ('Berlin', 'mountain', 'small', 0, 214),
    ('Dublin', 'mountain', 'small', 0, 244),
    ('Toronto', 'mountain', 'small', 1, 274),
    ('Miami', 'mountain', 'large', 0, 486),
    ('Houston', 'mountain', 'large', 0, 216),
    ('Moscow', 'mountain', 'large', 0, 246),
    ('Atlanta', 'mountain', 'large', 1, 276);
tools:
  - name: search_used_bicycles
    description: Search the used bicycles in stock. Returns the three best that match.
    effect: read
    parameters:
      frame?: [road, mountain]
      size?: [small, large]
      electric?: {type: boolean, default: false, description: Only electric bicycles.}
      max_dollars?: {type: integer, description: The highest price.}
    sql: SELECT model, dollars FROM models WHERE frame = coalesce(:frame, frame) AND size = coalesce(:size,
      size) AND electric >= coalesce(:electric, 0) AND dollars <= coalesce(:max_dollars, dollars) LIMIT 3
  - name: get_repair_shop_hours
    description: Get the hours of the repair shop.
    effect: read
    result: {opens_at: 9 am}
