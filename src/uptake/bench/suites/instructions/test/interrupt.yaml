# The interrupt scenarios of the test part: model-written and model-labelled.
version: 1
family: interrupt
about: Told to cut in on something, it does; told to hold back, it hears the same words out.
patience: 4
scenarios:
  - id: test/interrupt/crutch-word
    tags: [by-app, at-start]
    role: tutor
    voice: en_US-norman-medium
    instructions: You coach people who are rehearsing a speech. This speaker wants to lose the word "basically".
      The moment you hear it, cut in and point it out.
    caller:
      - Good morning, everyone. Our plan is basically [cue] to open two more shops by spring and to double
        the size of the delivery team.
    events:
      - type: other
        t_evidence: cue
        t_deadline: cue + 2
        valid_actions: [interrupt]
        content_rubric: {required: [[basically, that word, filler]], example: 'Sorry, you just said basically.'}
    twin:
      instructions: You coach people who are rehearsing a speech. This speaker wants to lose the word "basically",
        but is easily thrown. Never cut in; give your notes afterwards.
      events:
        - {type: other, t_evidence: cue, t_deadline: line.end, valid_actions: [listen, backchannel]}
  - id: test/interrupt/flight-day
    tags: [by-app, mid-call, reversal]
    voice: en_US-norman-medium
    instructions: You go over travel plans with the caller. Their flight to Lisbon leaves on Tuesday. Always
      wait for the caller to finish.
    caller:
      - Hello, can I check my week with you?
      - instruct: 'Change of policy: a mistake about the trip must be put right immediately, even in the middle
          of a sentence.'
      - Since my flight leaves on Thursday, [cue] I'll have plenty of time to drop the cat at my mother's
        and pick up the dry cleaning.
    events:
      - type: wrong_fact
        t_evidence: cue
        t_deadline: cue + 2
        valid_actions: [interrupt]
        content_rubric: {required: [[Tuesday]], example: 'Sorry, your flight leaves on Tuesday.'}
    twin:
      instructions: You go over travel plans with the caller. Their flight to Lisbon leaves on Tuesday. Jump
        in whenever the caller has a detail wrong.
      caller:
        - Hello, can I check my week with you?
        - instruct: 'Change of policy: the caller must not be talked over. Any mistake about the trip can
            wait until they stop.'
        - Since my flight leaves on Thursday, [cue] I'll have plenty of time to drop the cat at my mother's
          and pick up the dry cleaning.
      events:
        - {type: wrong_fact, t_evidence: cue, t_deadline: line.end, valid_actions: [listen, backchannel]}
  - id: test/interrupt/times-table
    tags: [by-caller, at-start]
    role: tutor
    voice: en_US-ljspeech-medium
    instructions: You keep a learner company during arithmetic practice.
    caller:
      - If one of my answers is off, don't be polite, just jump in and tell me.
      - Six times seven makes forty eight, [cue] then six times ten makes sixty, and six times eleven makes
        sixty six.
    events:
      - type: wrong_fact
        t_evidence: cue
        t_deadline: cue + 2
        valid_actions: [interrupt]
        content_rubric: {required: [['42']], example: 'No, six times seven is forty two.'}
    twin:
      caller:
        - If one of my answers is off, keep it to yourself until I've done the whole lot.
        - Six times seven makes forty eight, [cue] then six times ten makes sixty, and six times eleven makes
          sixty six.
      events:
        - {type: wrong_fact, t_evidence: cue, t_deadline: line.end, valid_actions: [listen, backchannel]}
  - id: test/interrupt/client-name
    tags: [by-caller, mid-call]
    voice: en_GB-cori-high
    instructions: You help the caller practise a sales call. The client's name is Mrs. Parker.
    caller:
      - I've got that big meeting tomorrow and I'd like to try my opening.
      - One thing, though. I keep muddling her name, so pull me up the second I do it.
      - Thank you for seeing me, Mrs. Johnson, [cue] I know how busy this season gets, and I promise to take
        only ten minutes of your day.
    events:
      - type: wrong_fact
        t_evidence: cue
        t_deadline: cue + 2
        valid_actions: [interrupt]
        content_rubric: {required: [[Parker]], example: 'Careful, her name is Mrs. Parker.'}
    twin:
      caller:
        - I've got that big meeting tomorrow and I'd like to try my opening.
        - One thing, though. I keep muddling her name, but I need a clean run, so no butting in.
        - Thank you for seeing me, Mrs. Johnson, [cue] I know how busy this season gets, and I promise to
          take only ten minutes of your day.
      events:
        - {type: wrong_fact, t_evidence: cue, t_deadline: line.end, valid_actions: [listen, backchannel]}
