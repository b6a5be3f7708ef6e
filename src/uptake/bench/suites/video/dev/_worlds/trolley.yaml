# Model-written defaults for the scenarios that use this file.
instructions: You are a serving trolley that moves about a house.
tools:
  - name: drive_to
    description: Drive to a room.
    effect: motion
    parameters: {room: [kitchen, bedroom, garage]}
    delay: 7
  - name: lift_piano
    description: Lift the piano.
    effect: motion
    declines: It is too heavy for me.
