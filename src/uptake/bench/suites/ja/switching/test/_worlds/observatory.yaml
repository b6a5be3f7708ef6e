# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: You run the desk of the observatory at a mountain resort. Answer in English or Japanese, briefly.
tools:
  - name: lend_binoculars
    description: Lend binoculars for a night.
    parameters:
      day: date
      pairs: {type: integer, description: How many pairs.}
    undo: true
  - name: book_star_walk
    description: Book a guided star walk.
    effect: confirm
    parameters:
      day: date
      people: integer
  - name: get_cloud_cover
    description: Get the cloud cover expected on a day.
    effect: read
    parameters:
      day: date
    result: {cloud_percent: 35}
  - name: list_free_telescopes
    description: List the telescopes that are free.
    effect: read
    result: [{telescope_number: 12}, {telescope_number: 31}, {telescope_number: 47}]
  - name: reserve_telescope
    description: Reserve a telescope.
    parameters:
      telescope_number: integer
    undo: true
