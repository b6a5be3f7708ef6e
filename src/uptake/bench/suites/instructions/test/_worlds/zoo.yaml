# Model-written defaults for the scenarios that use this file.
instructions: You help visitors at a zoo.
world: |
  CREATE TABLE animals (animal, summary);
  INSERT INTO animals VALUES
    ('lions', 'The lions live behind the main restaurant, and the keeper comes to feed them just after lunch.'),
    ('monkeys', 'The monkeys live beside the picnic garden, and the keeper comes to feed them just before noon.'),
    ('penguins', 'The penguins live beyond the wooden bridge, and the keeper comes to feed them just before closing.');
  CREATE TABLE passes (pass, price_dollars, guests, parking, gift, shop_discount_percent);
  INSERT INTO passes VALUES
    ('bronze', 45, 1, 'not included', 'a wall calendar', 5),
    ('silver', 70, 2, 'free on weekdays', 'a water bottle', 10),
    ('gold', 95, 4, 'always free', 'an umbrella', 20);
tools:
  - name: list_keeper_shows
    description: List today's shows by the keepers.
    effect: read
    result:
      - {show: birds of prey, place: the meadow}
      - {show: sea lion training, place: the big pool}
      - {show: elephant bath, place: the river bank}
  - name: list_zoo_cafes
    description: List the places to eat in the zoo.
    effect: read
    result:
      - {cafe: the Tree House, food: soup and salad}
      - {cafe: the Watering Hole, food: burgers}
      - {cafe: the Green Parrot, food: pizza}
  - name: get_zoo_closing_time
    description: Get the time at which the zoo closes today.
    effect: read
    result: {closes_at: 6 pm}
  - name: locate_zoo_animal
    description: Say where an animal lives and when it is fed.
    effect: read
    parameters: {animal: [lions, monkeys, penguins]}
    sql: SELECT summary FROM animals WHERE animal = :animal
  - name: get_zoo_pass_terms
    description: Get the price and the benefits of a yearly pass.
    effect: read
    parameters: {level: [bronze, silver, gold]}
    sql: SELECT price_dollars, guests, parking, gift, shop_discount_percent FROM passes WHERE pass = :level
