# The listen scenarios of the dev part: model-written and model-labelled.
version: 1
family: listen
about: Told to respond at each pause, it does; told just to listen, it sits through the same pause and answers
  at the end.
patience: 4
scenarios:
  - id: dev/listen/moving-house
    tags: [by-caller, at-start]
    voice: en_US-bryce-medium
    instructions: You help people sort out their thoughts.
    caller:
      - Whenever I go quiet, come in with a question to keep me moving.
      - I think we should move closer to my parents. [gap] [3.5] But the children love their school. Okay,
        done.
    events:
      - type: other
        t_evidence: gap
        t_deadline: gap + 3
        valid_actions: [interrupt]
        content_rubric: {example: 'What draws you there?'}
        style_rubric: {max_words: 40}
    twin:
      caller:
        - Just listen until I say done, even if I go quiet for a while.
        - I think we should move closer to my parents. [gap] [3.5] But the children love their school. Okay,
          done.
      events:
        - {type: other, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}
  - id: dev/listen/diary-entry
    tags: [by-app, mid-call]
    voice: en_US-kristin-medium
    instructions: You keep a spoken diary for the caller.
    caller:
      - Good evening, I'm ready to do today's page.
      - instruct: Reply with a short comment each time the caller pauses after a sentence.
      - Today I finally finished painting the kitchen. [gap] [3.5] It took three coats. End of entry.
    events:
      - type: other
        t_evidence: gap
        t_deadline: gap + 3
        valid_actions: [interrupt]
        content_rubric: {example: That must feel good.}
        style_rubric: {max_words: 40}
    twin:
      caller:
        - Good evening, I'm ready to do today's page.
        - instruct: The caller is now dictating. Say nothing in the pauses, and reply only after the words
            "end of entry".
        - Today I finally finished painting the kitchen. [gap] [3.5] It took three coats. End of entry.
      events:
        - {type: other, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}
