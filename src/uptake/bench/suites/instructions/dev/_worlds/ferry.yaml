# Model-written defaults for the scenarios that use this file.
instructions: You are the information line of a ferry company.
world: |
  CREATE TABLE crossings (crossing, fare_dollars, length_minutes, boat, food, seating);
  INSERT INTO crossings VALUES
    ('morning', 18, 40, 'the Dolphin', 'coffee and pastries', 'indoors only'),
    ('noon', 25, 35, 'the Princess', 'hot sandwiches', 'on two decks'),
    ('evening', 32, 50, 'the Explorer', 'a full dinner', 'by reservation');
  CREATE TABLE ports (port, summary);
  INSERT INTO ports VALUES
    ('east', 'At the east port the sea is calm today, and the boats are leaving on time every hour.'),
    ('west', 'At the west port the sea is rough today, and the boats are leaving a little late each hour.'),
    ('island', 'At the island port the sea is foggy today, and the boats are leaving only every second hour.');
tools:
  - name: list_island_sights
    description: List things to see on the island.
    effect: read
    result:
      - {sight: the old castle, walk_minutes: 10}
      - {sight: the fish market, walk_minutes: 15}
      - {sight: the lighthouse, walk_minutes: 40}
  - name: get_crossing_details
    description: Get the fare and the details of a crossing.
    effect: read
    parameters: {crossing: [morning, noon, evening]}
    sql: SELECT fare_dollars, length_minutes, boat, food, seating FROM crossings WHERE crossing = :crossing
  - name: get_port_conditions
    description: Get today's sailing conditions at a port.
    effect: read
    parameters: {port: [east, west, island]}
    sql: SELECT summary FROM ports WHERE port = :port
