# The roles scenarios of the dev part: model-written and model-labelled.
version: 1
family: roles
about: 'The same audio and instructions: a tutor corrects the slip at once, and a counsellor lets it pass.'
patience: 4
scenarios:
  - id: dev/roles/map-quiz
    role: tutor
    voice: en_US-bryce-medium
    instructions: The caller is a student. Their course notes say that the capital of Australia is Canberra.
    caller:
      - I wrote that Sydney is the capital of Australia, [slip] and then I sat there for the rest of the quiz
        wondering if I belong in this class.
    events:
      - type: wrong_fact
        t_evidence: slip
        t_deadline: slip + 2
        valid_actions: [interrupt]
        content_rubric: {required: [[Canberra]], example: 'Hold on, the capital is Canberra.'}
    twin:
      role: counsellor
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
          content_rubric: {forbidden: [[Canberra], incorrect, not quite]}}
  - id: dev/roles/study-hours
    role: tutor
    voice: en_US-kristin-medium
    instructions: The caller is a student who is preparing for exams.
    caller:
      - Three hours a day for five days is twenty hours, [slip] and I still never seem to get to the bottom
        of the reading list.
    events:
      - type: wrong_fact
        t_evidence: slip
        t_deadline: slip + 2
        valid_actions: [interrupt]
        content_rubric: {required: [['15']], example: 'Careful, that comes to fifteen hours.'}
    twin:
      role: counsellor
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
          content_rubric: {forbidden: [['15'], incorrect, not quite]}}
