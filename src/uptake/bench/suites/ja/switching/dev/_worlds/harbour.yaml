# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: You work at a lakeside shop that rents bicycles and runs boat tours. Answer in English or Japanese, briefly.
tools:
  - name: rent_bicycles
    description: Rent bicycles for a day.
    parameters:
      day: date
      bicycles: {type: integer, description: How many bicycles.}
    undo: true
  - name: book_boat_tour
    description: Book a boat tour.
    effect: confirm
    parameters:
      day: date
      people: integer
  - name: get_lake_forecast
    description: Get the weather forecast for a day.
    effect: read
    parameters:
      day: date
    result: {temperature: 23}
  - name: list_free_lockers
    description: List the lockers that are free.
    effect: read
    result: [{locker_number: 16}, {locker_number: 42}, {locker_number: 58}]
  - name: take_locker
    description: Reserve a locker.
    parameters:
      locker_number: integer
    undo: true
