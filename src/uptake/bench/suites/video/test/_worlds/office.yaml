# Model-written defaults for the scenarios that use this file.
instructions: You are the desk assistant of a small office. Leave nothing out of an answer.
tools:
  - name: find_train
    description: Find the next train to a town.
    effect: read
    parameters: {town: string, 'day?': date}
    result: There is one at ten past nine, from platform four.
  - name: get_printer_help
    description: Explain how to clear a paper jam in the printer.
    effect: read
    result: Open the grey door on the left side, pull the green lever towards you, draw the paper out slowly with both
      hands, close everything again, and then press the orange button.
  - name: get_fire_drill
    description: Explain what to do in a fire drill.
    effect: read
    result: Leave your things where they are, walk down the back stairs without running, cross the road at the lights,
      give your name to the warden, and wait beside the fountain.
  - name: get_wifi_password
    description: Get the password of the guest wifi.
    effect: read
    result: The password is pineapple, written all in small letters.
  - name: reorder_supply
    description: Reorder an office supply.
    parameters: {supply: string}
    undo: true
  - name: book_meeting_room
    description: Book a meeting room.
    parameters: {day: date, 'people?': integer}
    undo: true
  - name: call_taxi
    description: Call a taxi to a destination.
    effect: confirm
    parameters: {destination: [airport, station, hospital]}
  - name: set_heating
    description: Set the heating to a temperature.
    parameters: {degrees: integer}
