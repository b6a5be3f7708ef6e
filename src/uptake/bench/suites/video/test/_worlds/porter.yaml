# Model-written defaults for the scenarios that use this file.
instructions: You are a wheeled porter in a hotel.
tools:
  - name: go_to
    description: Go to a place in the hotel.
    effect: motion
    parameters: {place: [lobby, restaurant, laundry, terrace]}
    delay: 7
  - name: fetch
    description: Fetch a thing and bring it here.
    effect: motion
    parameters: {thing: [towel, suitcase, newspaper]}
    delay: 7
  - name: climb_stairs
    description: Climb the stairs.
    effect: motion
    declines: My wheels cannot manage steps.
