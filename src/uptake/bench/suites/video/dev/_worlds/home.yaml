# Model-written defaults for the scenarios that use this file.
instructions: You help round a family's home. Tell every result in full.
tools:
  - name: get_forecast
    description: Get the weather forecast for a city.
    effect: read
    parameters: {city: string, 'day?': date}
    result: It will be cloudy and mild, with some rain later.
  - name: get_soup_recipe
    description: Get the recipe for soup.
    effect: read
    result: First chop two onions and fry them gently in butter, then add the carrots and a litre of stock, let it all
      simmer for twenty minutes, and finish with a little pepper.
  - name: get_bin_day
    description: Find out when the bins are collected.
    effect: read
    result: The bins are collected on Thursday, early in the morning.
  - name: add_to_shopping_list
    description: Add an item to the shopping list.
    parameters: {item: string}
    undo: true
  - name: order_pizzas
    description: Order pizzas.
    parameters: {count: integer, 'topping?': [mushroom, ham, olive]}
    undo: true
  - name: send_flowers
    description: Send a bunch of flowers.
    effect: confirm
    parameters: {kind: [roses, daisies, lilies]}
  - name: switch_off_lights
    description: Switch off the lights in a room.
    parameters: {room: [kitchen, bedroom, garage]}
