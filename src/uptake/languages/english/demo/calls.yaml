title: The travel desk demo
note: The caller is a synthetic voice (Piper), and the flights are made up.
scenes:
  - name: plain
    shows: "A plain request: a read starts as soon as the turn ends."
    opening: ["Are there any flights to Lisbon tomorrow?"]
  - name: correction
    shows: "A correction after a pause: the write is held, so Rome is never booked."
    opening: ["Please book me a flight on Friday to Rome.", 0.7, "No, sorry, Milan."]
  - name: barge-in
    shows: "A barge-in: the agent stops, and takes up the new request."
    opening: ["What flights are there to Paris on Monday?"]
    over_the_answer: [2.5, "Actually, what about Berlin?"]
  - name: slow-tool
    shows: "A slow tool: the agent does not leave dead air."
    opening: ["Can you trace my bag? The tag is 4 7 2 1."]
