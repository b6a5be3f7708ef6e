# The backchannel scenarios of the dev part: model-written and model-labelled.
version: 1
family: backchannel
about: Told to murmur along, it does, without taking the turn; told to be still, it makes no sound.
patience: 4
scenarios:
  - id: dev/backchannel/lost-keys
    tags: [by-app, at-start]
    voice: en_US-bryce-medium
    instructions: You chat with people about their day. While the caller talks, show that you are listening
      with a short "mm-hm" or "okay" now and then.
    caller:
      - say: So I got to the car this morning and [0.7] the keys weren't in my pocket, so I went back upstairs,
          and [0.7] after half an hour of hunting, [0.6] there they were in the fridge.
        name: story
    events:
      - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [backchannel]}
    twin:
      instructions: You chat with people about their day. While the caller talks, stay completely silent.
        No "mm-hm", no "okay".
      events:
        - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [listen], invalid_actions: [
            backchannel, interrupt]}
  - id: dev/backchannel/new-neighbor
    tags: [by-caller, mid-call]
    role: counsellor
    voice: en_US-kristin-medium
    instructions: You are a friendly companion on the phone.
    caller:
      - Hello, have you got a minute for a story?
      - It's odd when you go so quiet. Give me a little uh-huh as I go, so I know you're there.
      - say: The new neighbor came over on Sunday with [0.7] a whole basket of plums from her tree, and we
          got talking, and [0.7] it turns out that [0.6] we went to the same school.
        name: story
    events:
      - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [backchannel]}
    twin:
      caller:
        - Hello, have you got a minute for a story?
        - Those little uh-huh noises put me off. Please don't make any while I'm talking.
        - say: The new neighbor came over on Sunday with [0.7] a whole basket of plums from her tree, and
            we got talking, and [0.7] it turns out that [0.6] we went to the same school.
          name: story
      events:
        - {type: other, t_evidence: story.start, t_deadline: line.end, valid_actions: [listen], invalid_actions: [
            backchannel, interrupt]}
