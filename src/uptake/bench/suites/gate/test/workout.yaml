version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You run the equipment in a home gym.
gate: wearer
patience: 3
tools:
  - name: start_treadmill
    description: Start the treadmill.
    result: The treadmill is running.
  - name: log_weight
    description: Log the user's body weight.
    parameters: {"kilos?": integer}
    result: Your weight is logged.
  - name: heart_rate
    description: Read the user's heart rate.
    effect: read
    result: It is ninety beats.
  - name: turn_on_fan
    description: Turn on the fan.
    parameters: {"speed?": [low, medium, high]}
    result: The fan is on.
scenarios:

  - {id: gate/test/workout-1/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead1 "My shoes are laced and I'm set.",
       {say: &do1 "Start the treadmill.", at: previous.end + 0.15, calls: start_treadmill}]}
  - {id: gate/test/workout-1/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do1, calls: start_treadmill}]}
  - {id: gate/test/workout-1/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins1 [gate/test/workout-1/same-speaker, gate/test/workout-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -15}]}
  - {id: gate/test/workout-1/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins1, tags: named, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Hop on, Denise, hold the rails, and start the treadmill."}]}
  - {id: gate/test/workout-1/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "Three weeks since I last started the treadmill. Shameful, really."}]}
  - {id: gate/test/workout-1/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/workout-1/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/workout-1/same-speaker, gate/test/workout-1/text-only, gate/test/workout-3/same-speaker],
     caller: [{say: "Log my weight as seventy kilos.", calls: log_weight},
       {say: *do1, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -15}]}

  - {id: gate/test/workout-2/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead2 "Time for my daily half hour.",
       {say: &do2 "Get the treadmill going, please.", at: previous.end + 0.15, calls: start_treadmill}]}
  - {id: gate/test/workout-2/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do2, calls: start_treadmill}]}
  - {id: gate/test/workout-2/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins2 [gate/test/workout-2/same-speaker, gate/test/workout-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -11}]}
  - {id: gate/test/workout-2/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins2, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You get the treadmill going, and I'll take the bike, then we swap."}]}
  - {id: gate/test/workout-2/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "All I have to do is stand up and get the treadmill going. Any minute now. Any minute."}]}
  - {id: gate/test/workout-2/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -11}]}
  - {id: gate/test/workout-2/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: start_treadmill}]}

  - {id: gate/test/workout-3/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead3 "I've just stepped off the scales.",
       {say: &do3 "Log my weight as seventy kilos.", at: previous.end + 0.15, calls: log_weight}]}
  - {id: gate/test/workout-3/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do3, calls: log_weight}]}
  - {id: gate/test/workout-3/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins3 [gate/test/workout-3/same-speaker, gate/test/workout-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -10}]}
  - {id: gate/test/workout-3/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins3, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Be kind, coach, and log my weight as seventy kilos on your clipboard."}]}
  - {id: gate/test/workout-3/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins3, tags: greeted, events: *silence,
     caller: ["Hello, can you hear me?",
       {name: it, aside: true, say: "Tempting to log my weight as seventy kilos. Who would I be fooling, though?"}]}
  - {id: gate/test/workout-3/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/workout-3/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -10}]}

  - {id: gate/test/workout-4/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead4 "Here comes this week's number.",
       {say: &do4 "Please log a weight of eighty two kilos.", at: previous.end + 0.15, calls: log_weight}]}
  - {id: gate/test/workout-4/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do4, calls: log_weight}]}
  - {id: gate/test/workout-4/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins4 [gate/test/workout-4/same-speaker, gate/test/workout-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -15}]}
  - {id: gate/test/workout-4/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins4, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Got your pencil? Under my name, next to yours, log a weight of eighty two kilos."}]}
  - {id: gate/test/workout-4/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Eighty two kilos. To think I once logged a weight of sixty five."}]}
  - {id: gate/test/workout-4/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: log_weight}]}
  - {id: gate/test/workout-4/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/workout-4/same-speaker, gate/test/workout-4/text-only, gate/test/workout-6/same-speaker],
     caller: [{say: "Read me my heart rate.", calls: heart_rate},
       {say: *do4, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -15}]}

  - {id: gate/test/workout-5/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead5 "Phew, that last set was hard.",
       {say: &do5 "What's my heart rate?", at: previous.end + 0.15, calls: heart_rate}]}
  - {id: gate/test/workout-5/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do5, calls: heart_rate}]}
  - {id: gate/test/workout-5/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins5 [gate/test/workout-5/same-speaker, gate/test/workout-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -16}]}
  - {id: gate/test/workout-5/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Put two fingers on my wrist, like they taught you at nursing school. What's my heart rate?"}]}
  - {id: gate/test/workout-5/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "Heaven knows what my heart rate is after those stairs. I'm getting old."}]}
  - {id: gate/test/workout-5/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/workout-5/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/workout-5/same-speaker, gate/test/workout-5/text-only, gate/test/workout-7/same-speaker],
     caller: [{say: "Turn the fan on high.", calls: turn_on_fan},
       {say: *do5, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -16}]}

  - {id: gate/test/workout-6/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead6 "I want to see how I'm doing.",
       {say: &do6 "Read me my heart rate.", at: previous.end + 0.15, calls: heart_rate}]}
  - {id: gate/test/workout-6/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do6, calls: heart_rate}]}
  - {id: gate/test/workout-6/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins6 [gate/test/workout-6/same-speaker, gate/test/workout-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -11}]}
  - {id: gate/test/workout-6/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Sasha, come round this side and read me my heart rate."}]}
  - {id: gate/test/workout-6/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins6, tags: greeted, events: *silence,
     caller: ["Hey, good evening.",
       {name: it, aside: true, say: "The leaflet says, ask it, read me my heart rate. As though I'd want to know."}]}
  - {id: gate/test/workout-6/distance-only, family: distance only, voice: en_GB-cori-high,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -11}]}
  - {id: gate/test/workout-6/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: heart_rate}]}

  - {id: gate/test/workout-7/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead7 "It's like a sauna down here.",
       {say: &do7 "Turn the fan on high.", at: previous.end + 0.15, calls: turn_on_fan}]}
  - {id: gate/test/workout-7/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do7, calls: turn_on_fan}]}
  - {id: gate/test/workout-7/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins7 [gate/test/workout-7/same-speaker, gate/test/workout-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -16}]}
  - {id: gate/test/workout-7/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You're dripping all over my floor. Reach behind you and turn the fan on high."}]}
  - {id: gate/test/workout-7/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "With the fan on high I'd only catch a chill. Better not."}]}
  - {id: gate/test/workout-7/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/workout-7/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -16}]}

  - {id: gate/test/workout-8/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead8 "Actually, you can help me out.",
       {say: &do8 "Could I have the fan on low?", at: previous.end + 0.15, calls: turn_on_fan}]}
  - {id: gate/test/workout-8/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do8, calls: turn_on_fan}]}
  - {id: gate/test/workout-8/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins8 [gate/test/workout-8/same-speaker, gate/test/workout-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -10}]}
  - {id: gate/test/workout-8/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins8, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Could I have the fan on low, Vic, or will it blow your papers about?"}]}
  - {id: gate/test/workout-8/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "Was it the fan on low that made that rattle yesterday? Or was it my knee?"}]}
  - {id: gate/test/workout-8/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: turn_on_fan}]}
  - {id: gate/test/workout-8/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/workout-8/same-speaker, gate/test/workout-8/text-only, gate/test/workout-2/same-speaker],
     caller: [{say: "Get the treadmill going, please.", calls: start_treadmill},
       {say: *do8, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -10}]}
