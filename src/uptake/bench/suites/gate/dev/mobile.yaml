version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You run errands on someone's phone.
gate: wearer
patience: 3
tools:
  - name: set_alarm
    description: Set an alarm.
    parameters: {"time?": time}
    result: The alarm is set.
  - name: call_contact
    description: Phone a contact.
    parameters: {"contact?": [dentist, plumber, landlord, school]}
    result: I am calling now.
  - name: weather_forecast
    description: Get the weather forecast.
    effect: read
    parameters: {"day?": date}
    result: It will be dry.
  - name: order_taxi
    description: Order a taxi.
    result: A taxi is coming.
scenarios:

  - {id: gate/dev/mobile-1/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead1 "I really must not oversleep again.",
       {say: &do1 "Set an alarm for seven in the morning.", at: previous.end + 0.15, calls: set_alarm}]}
  - {id: gate/dev/mobile-1/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do1, calls: set_alarm}]}
  - {id: gate/dev/mobile-1/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins1 [gate/dev/mobile-1/same-speaker, gate/dev/mobile-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -13}]}
  - {id: gate/dev/mobile-1/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins1, tags: unnamed, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "You've got school tomorrow, so go upstairs and set an alarm for seven in the morning."}]}
  - {id: gate/dev/mobile-1/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "If I set an alarm for seven in the morning, that's, what, five hours of sleep. Oh dear."}]}
  - {id: gate/dev/mobile-1/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/mobile-1/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins1,
     caller: [*lead1, {say: *do1, at: previous.end + 0.6, calls: set_alarm}]}

  - {id: gate/dev/mobile-2/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead2 "Just one last thing for tonight.",
       {say: &do2 "Please set my alarm for six thirty.", at: previous.end + 0.15, calls: set_alarm}]}
  - {id: gate/dev/mobile-2/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do2, calls: set_alarm}]}
  - {id: gate/dev/mobile-2/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins2 [gate/dev/mobile-2/same-speaker, gate/dev/mobile-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -10}]}
  - {id: gate/dev/mobile-2/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Darling, please set my alarm for six thirty, it's on your side of the bed."}]}
  - {id: gate/dev/mobile-2/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: greeted, events: *silence,
     caller: ["Good morning.",
       {name: it, aside: true, say: "Why did I set my alarm for six thirty on a Sunday? What was I thinking?"}]}
  - {id: gate/dev/mobile-2/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/study.wav}, gain_db: -10}]}
  - {id: gate/dev/mobile-2/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/mobile-2/same-speaker, gate/dev/mobile-2/text-only, gate/dev/mobile-4/same-speaker],
     caller: [{say: "Phone the plumber, please.", calls: call_contact},
       {say: *do2, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -10}]}

  - {id: gate/dev/mobile-3/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead3 "Right then, let's get this done.",
       {say: &do3 "Call the dentist for me.", at: previous.end + 0.15, calls: call_contact}]}
  - {id: gate/dev/mobile-3/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do3, calls: call_contact}]}
  - {id: gate/dev/mobile-3/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins3 [gate/dev/mobile-3/same-speaker, gate/dev/mobile-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}
  - {id: gate/dev/mobile-3/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Call the dentist for me, Rosa, I can hardly talk with this tooth."}]}
  - {id: gate/dev/mobile-3/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "I keep telling myself, call the dentist, call the dentist, and I never do."}]}
  - {id: gate/dev/mobile-3/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/mobile-3/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/mobile-3/same-speaker, gate/dev/mobile-3/text-only, gate/dev/mobile-5/same-speaker],
     caller: [{say: "What's the weather forecast for tomorrow?", calls: weather_forecast},
       {say: *do3, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -9}]}

  - {id: gate/dev/mobile-4/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead4 "I've got something urgent for you.",
       {say: &do4 "Phone the plumber, please.", at: previous.end + 0.15, calls: call_contact}]}
  - {id: gate/dev/mobile-4/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do4, calls: call_contact}]}
  - {id: gate/dev/mobile-4/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins4 [gate/dev/mobile-4/same-speaker, gate/dev/mobile-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -11}]}
  - {id: gate/dev/mobile-4/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins4, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "I'll hold the bucket under it, and you go and phone the plumber, please."}]}
  - {id: gate/dev/mobile-4/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Phone the plumber, or have a go myself? How hard can it be?"}]}
  - {id: gate/dev/mobile-4/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -11}]}
  - {id: gate/dev/mobile-4/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: call_contact}]}

  - {id: gate/dev/mobile-5/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead5 "I'm trying to plan my week.",
       {say: &do5 "What's the weather forecast for tomorrow?", at: previous.end + 0.15, calls: weather_forecast}]}
  - {id: gate/dev/mobile-5/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do5, calls: weather_forecast}]}
  - {id: gate/dev/mobile-5/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins5 [gate/dev/mobile-5/same-speaker, gate/dev/mobile-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -10}]}
  - {id: gate/dev/mobile-5/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You've got the newspaper there, what's the weather forecast for tomorrow?"}]}
  - {id: gate/dev/mobile-5/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: greeted, events: *silence,
     caller: ["Hello, are you there?",
       {name: it, aside: true, say: "Whatever the weather forecast for tomorrow is, I'm taking my umbrella."}]}
  - {id: gate/dev/mobile-5/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/mobile-5/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -10}]}

  - {id: gate/dev/mobile-6/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead6 "Hello again, I want some information.",
       {say: &do6 "Give me the weather forecast for Saturday.", at: previous.end + 0.15, calls: weather_forecast}]}
  - {id: gate/dev/mobile-6/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do6, calls: weather_forecast}]}
  - {id: gate/dev/mobile-6/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins6 [gate/dev/mobile-6/same-speaker, gate/dev/mobile-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/study.wav}, gain_db: -15}]}
  - {id: gate/dev/mobile-6/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Uncle Ray, give me the weather forecast for Saturday. What do your knees say?"}]}
  - {id: gate/dev/mobile-6/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "And now, the weather forecast for Saturday. Ha, I could have been on television."}]}
  - {id: gate/dev/mobile-6/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: weather_forecast}]}
  - {id: gate/dev/mobile-6/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/mobile-6/same-speaker, gate/dev/mobile-6/text-only, gate/dev/mobile-8/same-speaker],
     caller: [{say: "Can you get me a taxi now?", calls: order_taxi},
       {say: *do6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/study.wav}, gain_db: -15}]}

  - {id: gate/dev/mobile-7/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead7 "I'm running late, so be quick.",
       {say: &do7 "Order me a taxi.", at: previous.end + 0.15, calls: order_taxi}]}
  - {id: gate/dev/mobile-7/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do7, calls: order_taxi}]}
  - {id: gate/dev/mobile-7/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins7 [gate/dev/mobile-7/same-speaker, gate/dev/mobile-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -10}]}
  - {id: gate/dev/mobile-7/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins7, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Order me a taxi, Felix, and I'll pay you back on Friday."}]}
  - {id: gate/dev/mobile-7/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "I suppose I could order a taxi, but it's only a ten minute walk."}]}
  - {id: gate/dev/mobile-7/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/mobile-7/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/mobile-7/same-speaker, gate/dev/mobile-7/text-only, gate/dev/mobile-1/same-speaker],
     caller: [{say: "Set an alarm for seven in the morning.", calls: set_alarm},
       {say: *do7, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -10}]}

  - {id: gate/dev/mobile-8/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead8 "It's time I was heading home.",
       {say: &do8 "Can you get me a taxi now?", at: previous.end + 0.15, calls: order_taxi}]}
  - {id: gate/dev/mobile-8/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do8, calls: order_taxi}]}
  - {id: gate/dev/mobile-8/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins8 [gate/dev/mobile-8/same-speaker, gate/dev/mobile-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -9}]}
  - {id: gate/dev/mobile-8/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Excuse me, are you the doorman? Can you get me a taxi now?"}]}
  - {id: gate/dev/mobile-8/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: greeted, events: *silence,
     caller: ["Hi, are you there?",
       {name: it, aside: true, say: "Should have got a taxi. Now look at me, soaked to the skin."}]}
  - {id: gate/dev/mobile-8/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -9}]}
  - {id: gate/dev/mobile-8/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: order_taxi}]}
