version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You look after a house.
gate: wearer
patience: 3
tools:
  - name: set_lights
    description: Turn the lights on or off.
    parameters: {"room?": [kitchen, hallway, bedroom, porch], "state?": ["on", "off"]}
    result: The lights are set.
  - name: lock_door
    description: Lock a door.
    parameters: {"door?": [front, back, garage]}
    result: It is locked.
  - name: set_thermostat
    description: Set the thermostat to a temperature.
    parameters: {"degrees?": integer}
    result: The thermostat is set.
  - name: check_laundry
    description: Check how long the washing machine has left.
    effect: read
    result: Ten minutes are left.
scenarios:

  - {id: gate/dev/house-1/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead1 "Right, I have a job for you.",
       {say: &do1 "Turn on the porch lights.", at: previous.end + 0.15, calls: set_lights}]}
  - {id: gate/dev/house-1/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do1, calls: set_lights}]}
  - {id: gate/dev/house-1/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins1 [gate/dev/house-1/same-speaker, gate/dev/house-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}
  - {id: gate/dev/house-1/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins1, tags: named, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Maggie, turn on the porch lights, would you?"}]}
  - {id: gate/dev/house-1/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "Did I turn on the porch lights? Oh yes, I did, I can see them from here."}]}
  - {id: gate/dev/house-1/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/house-1/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}

  - {id: gate/dev/house-2/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead2 "One more thing before I go up.",
       {say: &do2 "Switch off the lights in the kitchen.", at: previous.end + 0.15, calls: set_lights}]}
  - {id: gate/dev/house-2/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do2, calls: set_lights}]}
  - {id: gate/dev/house-2/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins2 [gate/dev/house-2/same-speaker, gate/dev/house-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -15}]}
  - {id: gate/dev/house-2/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You're the last one up, so switch off the lights in the kitchen when you come to bed."}]}
  - {id: gate/dev/house-2/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: greeted, events: *silence,
     caller: ["Hello, good morning.",
       {name: it, aside: true, say: "Switch off the lights in the kitchen, Dad always used to shout. Now I sound just like him."}]}
  - {id: gate/dev/house-2/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: set_lights}]}
  - {id: gate/dev/house-2/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/house-2/same-speaker, gate/dev/house-2/text-only, gate/dev/house-4/same-speaker],
     caller: [{say: "Can you lock the front door?", calls: lock_door},
       {say: *do2, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -15}]}

  - {id: gate/dev/house-3/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead3 "We're turning in for the night now.",
       {say: &do3 "Lock the back door, please.", at: previous.end + 0.15, calls: lock_door}]}
  - {id: gate/dev/house-3/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do3, calls: lock_door}]}
  - {id: gate/dev/house-3/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins3 [gate/dev/house-3/same-speaker, gate/dev/house-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -8}]}
  - {id: gate/dev/house-3/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Here, take my keys and lock the back door, please."}]}
  - {id: gate/dev/house-3/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "I really must remember to lock the back door tonight."}]}
  - {id: gate/dev/house-3/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/house-3/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins3,
     caller: [*lead3, {say: *do3, at: previous.end + 0.6, calls: lock_door}]}

  - {id: gate/dev/house-4/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead4 "Hello, I need your help with something.",
       {say: &do4 "Can you lock the front door?", at: previous.end + 0.15, calls: lock_door}]}
  - {id: gate/dev/house-4/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do4, calls: lock_door}]}
  - {id: gate/dev/house-4/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins4 [gate/dev/house-4/same-speaker, gate/dev/house-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}
  - {id: gate/dev/house-4/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Can you lock the front door, sweetheart? My hands are full."}]}
  - {id: gate/dev/house-4/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Now why would anyone lock the front door and leave the window open? Silly me."}]}
  - {id: gate/dev/house-4/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4, {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}
  - {id: gate/dev/house-4/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/house-4/same-speaker, gate/dev/house-4/text-only, gate/dev/house-6/same-speaker],
     caller: [{say: "Put the thermostat at eighteen degrees.", calls: set_thermostat},
       {say: *do4, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}

  - {id: gate/dev/house-5/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead5 "It has got rather chilly in here.",
       {say: &do5 "Set the thermostat to twenty degrees.", at: previous.end + 0.15, calls: set_thermostat}]}
  - {id: gate/dev/house-5/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do5, calls: set_thermostat}]}
  - {id: gate/dev/house-5/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins5 [gate/dev/house-5/same-speaker, gate/dev/house-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}
  - {id: gate/dev/house-5/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "If you're cold, get off that sofa and set the thermostat to twenty degrees yourself."}]}
  - {id: gate/dev/house-5/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: greeted, events: *silence,
     caller: ["Hi there, good afternoon.",
       {name: it, aside: true, say: "Hmm, set the thermostat to twenty degrees, or just put a jumper on? Jumper, probably."}]}
  - {id: gate/dev/house-5/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/house-5/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/house-5/same-speaker, gate/dev/house-5/text-only, gate/dev/house-7/same-speaker],
     caller: [{say: "How long has the washing machine got left?", calls: check_laundry},
       {say: *do5, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}

  - {id: gate/dev/house-6/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead6 "Okay, there's something I want changed.",
       {say: &do6 "Put the thermostat at eighteen degrees.", at: previous.end + 0.15, calls: set_thermostat}]}
  - {id: gate/dev/house-6/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do6, calls: set_thermostat}]}
  - {id: gate/dev/house-6/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins6 [gate/dev/house-6/same-speaker, gate/dev/house-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/study.wav}, gain_db: -11}]}
  - {id: gate/dev/house-6/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Put the thermostat at eighteen degrees on your way past, Colin."}]}
  - {id: gate/dev/house-6/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "I wonder if I'd sleep better if I put the thermostat at eighteen degrees."}]}
  - {id: gate/dev/house-6/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/study.wav}, gain_db: -11}]}
  - {id: gate/dev/house-6/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: set_thermostat}]}

  - {id: gate/dev/house-7/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead7 "I have a quick question for you.",
       {say: &do7 "How long has the washing machine got left?", at: previous.end + 0.15, calls: check_laundry}]}
  - {id: gate/dev/house-7/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do7, calls: check_laundry}]}
  - {id: gate/dev/house-7/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins7 [gate/dev/house-7/same-speaker, gate/dev/house-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -12}]}
  - {id: gate/dev/house-7/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins7, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Mum, how long has the washing machine got left?"}]}
  - {id: gate/dev/house-7/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "How long has the washing machine got left, I wonder. Oh well, I'll hear it beep."}]}
  - {id: gate/dev/house-7/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/house-7/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins7,
     caller: [*lead7, {say: *do7, at: previous.end + 0.6, calls: check_laundry}]}

  - {id: gate/dev/house-8/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead8 "Listen, I can't get downstairs right now.",
       {say: &do8 "Check the washing machine for me.", at: previous.end + 0.15, calls: check_laundry}]}
  - {id: gate/dev/house-8/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do8, calls: check_laundry}]}
  - {id: gate/dev/house-8/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins8 [gate/dev/house-8/same-speaker, gate/dev/house-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -14}]}
  - {id: gate/dev/house-8/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Run down to the basement and check the washing machine for me, your legs are younger than mine."}]}
  - {id: gate/dev/house-8/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: greeted, events: *silence,
     caller: ["Good morning.",
       {name: it, aside: true, say: "So, finish this coffee, check the washing machine, then I can finally sit down."}]}
  - {id: gate/dev/house-8/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -14}]}
  - {id: gate/dev/house-8/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/house-8/same-speaker, gate/dev/house-8/text-only, gate/dev/house-2/same-speaker],
     caller: [{say: "Switch off the lights in the kitchen.", calls: set_lights},
       {say: *do8, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -14}]}
