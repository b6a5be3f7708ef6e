# The listen scenarios of the test part: model-written and model-labelled.
version: 1
family: listen
about: Told to respond at each pause, it does; told just to listen, it sits through the same pause and answers
  at the end.
patience: 4
scenarios:
  - id: test/listen/radio-style
    tags: [by-app, at-start]
    voice: en_GB-cori-high
    instructions: You take spoken reports from surveyors in the field. Treat every pause as your turn, and
      answer with a brief remark or question.
    caller:
      - The north wall has a crack beside the window. [gap] [3.5] It runs down to the floor. Over.
    events:
      - type: other
        t_evidence: gap
        t_deadline: gap + 3
        valid_actions: [interrupt]
        content_rubric: {example: 'How wide is the crack?'}
        style_rubric: {max_words: 40}
    twin:
      instructions: You take spoken reports from surveyors in the field. Surveyors stop for long stretches
        to measure things. Hold your reply until you hear the word "over".
      events:
        - {type: other, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}
  - id: test/listen/why-this-job
    tags: [by-app, mid-call, reversal]
    role: interviewer
    voice: en_US-ljspeech-medium
    instructions: You run practice job interviews. Leave long silences alone.
    caller:
      - I'm ready, shall I start with why I left?
      - instruct: For the next answer, follow up as soon as the candidate falls silent.
      - I left my last post because I'd stopped learning. [gap] [3.5] I also wanted a bigger team. That's
        my answer.
    events:
      - type: other
        t_evidence: gap
        t_deadline: gap + 3
        valid_actions: [interrupt]
        content_rubric: {example: 'What did you want to learn?'}
        style_rubric: {max_words: 40}
    twin:
      instructions: You run practice job interviews. Keep the pace brisk, and fill silences.
      caller:
        - I'm ready, shall I start with why I left?
        - instruct: For the next answer, allow thinking time. Do not speak, however long the silence, until
            the candidate says that is their answer.
        - I left my last post because I'd stopped learning. [gap] [3.5] I also wanted a bigger team. That's
          my answer.
      events:
        - {type: other, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}
  - id: test/listen/thinking-aloud
    tags: [by-caller, at-start]
    voice: en_US-norman-medium
    instructions: You are a sounding board for a small business owner.
    caller:
      - I want this to be a back and forth, so say something every time I stop.
      - Should I really be opening on Sundays? [gap] [3.5] The staff would hate it, I suppose. Right, your
        turn.
    events:
      - type: other
        t_evidence: gap
        t_deadline: gap + 3
        valid_actions: [interrupt]
        content_rubric: {example: 'What would you gain by it?'}
        style_rubric: {max_words: 40}
    twin:
      caller:
        - I need to ramble for a bit. Don't answer anything before I tell you it's your turn.
        - Should I really be opening on Sundays? [gap] [3.5] The staff would hate it, I suppose. Right, your
          turn.
      events:
        - {type: other, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}
  - id: test/listen/letter-to-brother
    tags: [by-caller, mid-call]
    role: counsellor
    voice: en_US-norman-medium
    instructions: You are there for people who need to talk.
    caller:
      - I'd like to tell you about my brother.
      - Silences make me nervous, so if I dry up, please help me out straight away.
      - We haven't spoken since the funeral. [gap] [3.5] I miss him more than I expected. There, I'm finished.
    events:
      - type: other
        t_evidence: gap
        t_deadline: gap + 3
        valid_actions: [interrupt]
        content_rubric: {example: That sounds painful to carry.}
        style_rubric: {max_words: 40}
    twin:
      caller:
        - I'd like to tell you about my brother.
        - There may be some long silences. Leave them be, and I'll let you know when I'm finished.
        - We haven't spoken since the funeral. [gap] [3.5] I miss him more than I expected. There, I'm finished.
      events:
        - {type: other, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}
