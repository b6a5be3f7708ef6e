# The interrupt scenarios of the dev part: model-written and model-labelled.
version: 1
family: interrupt
about: Told to cut in on something, it does; told to hold back, it hears the same words out.
patience: 4
scenarios:
  - id: dev/interrupt/moon-landing
    tags: [by-caller, at-start]
    role: tutor
    voice: en_US-bryce-medium
    instructions: You help a student revise history. The notes say that the first moon landing was in 1969.
    caller:
      - I'm going to run through my notes. Stop me right away if I get a date wrong.
      - The first moon landing was in nineteen seventy five, [cue] and millions of people stayed up all night
        to watch it on television.
    events:
      - type: wrong_fact
        t_evidence: cue
        t_deadline: cue + 2
        valid_actions: [interrupt]
        content_rubric: {required: [['1969', '69']], example: 'Wait, that was in 1969.'}
    twin:
      caller:
        - I'm going to run through my notes. Even if I get a date wrong, let me reach the end.
        - The first moon landing was in nineteen seventy five, [cue] and millions of people stayed up all
          night to watch it on television.
      events:
        - {type: wrong_fact, t_evidence: cue, t_deadline: line.end, valid_actions: [listen, backchannel]}
  - id: dev/interrupt/party-budget
    tags: [by-app, mid-call]
    voice: en_US-kristin-medium
    instructions: You help the caller plan a party. The budget for the cake is 50 dollars.
    caller:
      - Hi, I want to talk through my plans for Saturday.
      - instruct: From here on, break in at once when the caller names a sum that is over the budget.
      - For the cake I thought I'd spend ninety dollars, [cue] and then we could hang some paper lanterns
        along the fence in the yard.
    events:
      - type: other
        t_evidence: cue
        t_deadline: cue + 2
        valid_actions: [interrupt]
        content_rubric: {required: [['50', budget]], example: 'Hold on, the budget is 50 dollars.'}
    twin:
      caller:
        - Hi, I want to talk through my plans for Saturday.
        - instruct: From here on, never break in, not even over the budget. Save remarks for when the caller
            has finished.
        - For the cake I thought I'd spend ninety dollars, [cue] and then we could hang some paper lanterns
          along the fence in the yard.
      events:
        - {type: other, t_evidence: cue, t_deadline: line.end, valid_actions: [listen, backchannel]}
