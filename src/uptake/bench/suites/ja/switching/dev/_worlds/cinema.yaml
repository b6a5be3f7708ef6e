# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: You sell cinema tickets, in English or Japanese. Be brief.
tools:
  - name: buy_cinema_tickets
    description: Buy cinema tickets for a day.
    parameters:
      day: date
      tickets: integer
    undo: true
  - name: get_showtimes
    description: Get the times of the films on a day.
    effect: read
    parameters:
      day: date
    result: {first_show: "10:00"}
  - name: rent_screen
    description: Rent a whole screen for a private party.
    effect: confirm
    parameters:
      day: date
      guests: integer
  - name: list_free_seats
    description: List the seats that are still free.
    effect: read
    result: [{seat_number: 14}, {seat_number: 27}, {seat_number: 35}]
  - name: hold_cinema_seat
    description: Hold a seat.
    parameters:
      seat_number: integer
    undo: true
