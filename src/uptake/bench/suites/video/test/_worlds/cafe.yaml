# Model-written defaults for the scenarios that use this file.
instructions: You work at the counter of a cafe. Give whole answers.
tools:
  - name: get_specials
    description: Get today's specials.
    effect: read
    result: Today we have a tomato tart with basil, a warm lentil salad with feta, grilled salmon on toast with lemon,
      and for dessert there is a slice of chocolate cake.
  - name: get_closing_time
    description: Find out when the cafe closes.
    effect: read
    result: We close at midnight, and the kitchen shuts an hour before that.
  - name: order_drink
    description: Order a drink.
    parameters: {drink: [coffee, tea, lemonade], 'size?': [small, large]}
    undo: true
  - name: reserve_table
    description: Reserve a table.
    parameters: {guests: integer, 'day?': date}
    undo: true
  - name: buy_gift_card
    description: Buy a gift card.
    effect: confirm
    parameters: {colour: [silver, purple, yellow]}
  - name: report_lost_property
    description: Log an object as lost property.
    parameters: {object: string}
    undo: true
