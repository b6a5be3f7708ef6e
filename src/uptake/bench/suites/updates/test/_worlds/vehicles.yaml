# Model-written defaults for the scenarios that use this file.
instructions: You rent out vehicles. Each model is named after something in nature. Name every result of a
  search, with its price.
world: |
  CREATE TABLE models (model, body, pickup, automatic, dollars);
  INSERT INTO models VALUES
    ('Thunder', 'car', 'airport', 0, 75),
    ('River', 'car', 'airport', 0, 35),
    ('Comet', 'car', 'airport', 0, 38),
    ('Canyon', 'car', 'airport', 1, 41),
    ('Tornado', 'car', 'station', 0, 77),
    ('Glacier', 'car', 'station', 0, 37),
    ('Meadow', 'car', 'station', 0, 40),
    ('Volcano', 'car', 'station', 1, 43),
    ('Rainbow', 'van', 'airport', 0, 79),
    ('Desert', 'van', 'airport', 0, 39),
    ('Ocean', 'van', 'airport', 0, 42),
    ('Lightning', 'van', 'airport', 1, 45),
    ('Sunset', 'van', 'station', 0, 81),
    ('Hurricane', 'van', 'station', 0, 41),
    ('Jungle', 'van', 'station', 0, 44),
    ('Mountain', 'van', 'station', 1, 47);
tools:
  - name: search_rental_vehicles
    description: Search the vehicles for rent. Returns the three best that match.
    effect: read
    parameters:
      body?: [car, van]
      pickup?: [airport, station]
      automatic?: {type: boolean, default: false, description: Only those with an automatic gearbox.}
      max_dollars?: {type: integer, description: The highest daily rate.}
    sql: SELECT model, dollars FROM models WHERE body = coalesce(:body, body) AND pickup = coalesce(:pickup,
      pickup) AND automatic >= coalesce(:automatic, 0) AND dollars <= coalesce(:max_dollars, dollars) LIMIT
      3
  - name: get_breakdown_cover
    description: Get the terms of the breakdown and injury cover.
    effect: read
    result: {summary: 'Cover is nine dollars a day, with help at all hours.'}
