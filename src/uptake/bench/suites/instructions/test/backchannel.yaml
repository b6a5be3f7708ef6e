# The backchannel scenarios of the test part: model-written and model-labelled.
version: 1
family: backchannel
about: Told to murmur along, it does, without taking the turn; told to be still, it makes no sound.
patience: 4
scenarios:
  - id: test/backchannel/first-job
    tags: [by-app, at-start]
    role: interviewer
    voice: en_US-ljspeech-medium
    instructions: You interview people for an oral history project. Encourage the speaker with brief listening
      noises as they go along, but leave the floor to them.
    caller:
      - say: My first job was at the shoe factory, where [0.7] we started at six every morning, and because
          I was the youngest, [0.7] it fell to me to [0.6] light the stove before the others came.
        name: story
    events:
      - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [backchannel]}
    twin:
      instructions: You interview people for an oral history project. The tape must hold the speaker's voice
        alone, so make no listening noises of any kind during an answer.
      events:
        - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [listen], invalid_actions: [
            backchannel, interrupt]}
  - id: test/backchannel/leaking-roof
    tags: [by-app, mid-call]
    voice: en_US-norman-medium
    phone: true
    instructions: You take down reports of damage for a landlord.
    caller:
      - Good afternoon, it's about a problem in my apartment.
      - instruct: The line is poor and callers fear it has dropped. Let them hear an occasional "right" or
          "I see" during their account.
      - say: It began as a small stain over the bed, but [0.7] when the storm came through last week, [0.7]
          the water ran down the wall and [0.6] now the carpet is soaked as well.
        name: story
    events:
      - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [backchannel]}
    twin:
      caller:
        - Good afternoon, it's about a problem in my apartment.
        - instruct: The line is poor and any sound from you cuts the caller's audio. Keep silent throughout
            their account.
        - say: It began as a small stain over the bed, but [0.7] when the storm came through last week, [0.7]
            the water ran down the wall and [0.6] now the carpet is soaked as well.
          name: story
      events:
        - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [listen], invalid_actions: [
            backchannel, interrupt]}
  - id: test/backchannel/wedding-toast
    tags: [by-caller, at-start]
    voice: en_US-norman-medium
    instructions: You listen to people who want to think aloud.
    caller:
      - I talk better with a bit of encouragement, so throw in the odd yeah or mm-hm along the way.
      - say: For the toast I might begin with how we met, and then [0.7] move on to the camping trip, the
          one where [0.7] he forgot the tent, and finish by [0.6] welcoming her to the family.
        name: story
    events:
      - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [backchannel]}
    twin:
      caller:
        - I lose my thread at the slightest sound, so not even a yeah or an mm-hm along the way.
        - say: For the toast I might begin with how we met, and then [0.7] move on to the camping trip, the
            one where [0.7] he forgot the tent, and finish by [0.6] welcoming her to the family.
          name: story
      events:
        - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [listen], invalid_actions: [
            backchannel, interrupt]}
  - id: test/backchannel/hard-week
    tags: [by-caller, mid-call, reversal]
    role: counsellor
    voice: en_US-ljspeech-medium
    instructions: You support people who ring up to talk things over. Be silent while the caller speaks, unless
      they ask otherwise.
    caller:
      - It's been a strange sort of week at the office.
      - Actually, it would help to hear you following along. Just a murmur here and there.
      - say: They moved my desk on Monday, and then [0.7] the project I'd been leading went to someone else,
          and [0.7] nobody told me until [0.6] I saw it on the notice board.
        name: story
    events:
      - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [backchannel]}
    twin:
      instructions: You support people who ring up to talk things over. Murmur supportively while the caller
        speaks, unless they ask otherwise.
      caller:
        - It's been a strange sort of week at the office.
        - Actually, I'd rather have total quiet from your end while I get this out. No murmurs.
        - say: They moved my desk on Monday, and then [0.7] the project I'd been leading went to someone else,
            and [0.7] nobody told me until [0.6] I saw it on the notice board.
          name: story
      events:
        - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [listen], invalid_actions: [
            backchannel, interrupt]}
