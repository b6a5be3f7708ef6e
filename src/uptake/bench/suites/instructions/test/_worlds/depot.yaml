# Model-written defaults for the scenarios that use this file.
instructions: You take calls for a recycling depot.
world: |
  CREATE TABLE materials (material, summary);
  INSERT INTO materials VALUES
    ('glass', 'Glass goes in the green container near the gate, and we ask that you rinse the bottles first.'),
    ('paper', 'Paper goes in the yellow container near the office, and we ask that you flatten the boxes first.'),
    ('metal', 'Metal goes in the silver container near the fence, and we ask that you empty the cans first.');
tools:
  - name: list_pickup_rounds
    description: List the coming collections from the caller's street.
    effect: read
    result:
      - {waste: garden cuttings, day: Monday}
      - {waste: bottles and cans, day: Wednesday}
      - {waste: old furniture, day: Friday}
  - name: list_disposal_charges
    description: List the things that the depot charges to take.
    effect: read
    result:
      - {item: a car tire, dollars: 5}
      - {item: a mattress, dollars: 15}
      - {item: a refrigerator, dollars: 30}
  - name: get_depot_queue
    description: Get the present wait at the depot's gate.
    effect: read
    result: {wait_minutes: 10}
  - name: get_sorting_advice
    description: Say where a material goes at the depot.
    effect: read
    parameters: {material: [glass, paper, metal]}
    sql: SELECT summary FROM materials WHERE material = :material
