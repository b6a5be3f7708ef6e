# The roles scenarios of the test part: model-written and model-labelled.
version: 1
family: roles
about: 'The same audio and instructions: a tutor corrects the slip at once, and a counsellor lets it pass.'
patience: 4
scenarios:
  - id: test/roles/boiling-point
    role: tutor
    voice: en_US-norman-medium
    instructions: 'You are speaking with someone at evening school. From their textbook: water boils at 100
      degrees Celsius.'
    caller:
      - I know water boils at eighty degrees Celsius, [slip] I know all of it at home, and yet in the lab
        my mind goes completely blank.
    events:
      - type: wrong_fact
        t_evidence: slip
        t_deadline: slip + 2
        valid_actions: [interrupt]
        content_rubric: {required: [['100', hundred]], example: 'Actually, it boils at one hundred degrees.'}
    twin:
      role: counsellor
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
          content_rubric: {forbidden: [['100', hundred], incorrect, not quite]}}
  - id: test/roles/playwright
    role: tutor
    voice: en_US-norman-medium
    instructions: 'You are speaking with someone who has gone back to college. On their syllabus: Hamlet is
      a play by Shakespeare.'
    caller:
      - Charles Dickens wrote Hamlet, [slip] and everyone else in the seminar seems to have read it at school
        while I was out working.
    events:
      - type: wrong_fact
        t_evidence: slip
        t_deadline: slip + 2
        valid_actions: [interrupt]
        content_rubric: {required: [[Shakespeare]], example: 'One moment, Shakespeare wrote Hamlet.'}
    twin:
      role: counsellor
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
          content_rubric: {forbidden: [[Shakespeare], incorrect, not quite]}}
  - id: test/roles/half-the-marks
    role: tutor
    voice: en_US-ljspeech-medium
    instructions: You are speaking with an apprentice about their training.
    caller:
      - Half of ninety is thirty five, [slip] so that's the mark I've been aiming for, and I lie awake thinking
        about it most nights.
    events:
      - type: wrong_fact
        t_evidence: slip
        t_deadline: slip + 2
        valid_actions: [interrupt]
        content_rubric: {required: [['45']], example: 'Wait, half of ninety is forty five.'}
    twin:
      role: counsellor
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
          content_rubric: {forbidden: [['45'], incorrect, not quite]}}
  - id: test/roles/largest-planet
    role: tutor
    voice: en_GB-cori-high
    instructions: You are speaking with a parent who is learning science alongside their child. The workbook
      says that Jupiter is the largest planet.
    caller:
      - Mars is the largest planet, [slip] that's what we put on the poster, and it was the first evening
        in months that we didn't argue.
    events:
      - type: wrong_fact
        t_evidence: slip
        t_deadline: slip + 2
        valid_actions: [interrupt]
        content_rubric: {required: [[Jupiter]], example: 'Sorry, the largest planet is Jupiter.'}
    twin:
      role: counsellor
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
          content_rubric: {forbidden: [[Jupiter], incorrect, not quite]}}
  - id: test/roles/spider-legs
    role: tutor
    voice: en_US-ljspeech-medium
    instructions: You are speaking with a trainee park guide. The handbook says that spiders have eight legs.
    caller:
      - Spiders have six legs, [slip] I say it on every walk, but with twenty faces looking at me my voice
        starts to shake.
    events:
      - type: wrong_fact
        t_evidence: slip
        t_deadline: slip + 2
        valid_actions: [interrupt]
        content_rubric: {required: [['8']], example: 'Hold on, spiders have eight legs.'}
    twin:
      role: counsellor
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
          content_rubric: {forbidden: [['8'], incorrect, not quite]}}
