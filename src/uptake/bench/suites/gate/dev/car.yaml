version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You are the assistant in a car.
gate: wearer
patience: 3
tools:
  - name: start_navigation
    description: Navigate to a destination.
    parameters: {"destination?": string}
    result: The route is set.
  - name: open_sunroof
    description: Open the sunroof.
    result: The sunroof is open.
  - name: fuel_range
    description: Tell how much fuel is left in the tank.
    effect: read
    result: Half a tank is left.
  - name: tune_radio
    description: Tune the radio to a station.
    parameters: {"station?": [news, jazz, sport, classical]}
    result: The radio is tuned.
scenarios:

  - {id: gate/dev/car-1/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead1 "All right, we're ready to set off.",
       {say: &do1 "Navigate to the train station.", at: previous.end + 0.15, calls: start_navigation}]}
  - {id: gate/dev/car-1/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do1, calls: start_navigation}]}
  - {id: gate/dev/car-1/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins1 [gate/dev/car-1/same-speaker, gate/dev/car-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -8}]}
  - {id: gate/dev/car-1/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins1, tags: unnamed, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "You've got the map on your knees, so you navigate to the train station and I'll drive."}]}
  - {id: gate/dev/car-1/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "I could probably navigate to the train station from memory by now."}]}
  - {id: gate/dev/car-1/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/car-1/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/car-1/same-speaker, gate/dev/car-1/text-only, gate/dev/car-3/same-speaker],
     caller: [{say: "Open the sunroof, please.", calls: open_sunroof},
       {say: *do1, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -8}]}

  - {id: gate/dev/car-2/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead2 "I don't know the way from here.",
       {say: &do2 "Start navigation to the airport.", at: previous.end + 0.15, calls: start_navigation}]}
  - {id: gate/dev/car-2/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do2, calls: start_navigation}]}
  - {id: gate/dev/car-2/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins2 [gate/dev/car-2/same-speaker, gate/dev/car-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -13}]}
  - {id: gate/dev/car-2/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Priya, get your phone out and start navigation to the airport."}]}
  - {id: gate/dev/car-2/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "What was it the salesman said? Start navigation to the airport, or something like that."}]}
  - {id: gate/dev/car-2/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -13}]}
  - {id: gate/dev/car-2/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: start_navigation}]}

  - {id: gate/dev/car-3/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead3 "What a lovely warm afternoon this is.",
       {say: &do3 "Open the sunroof, please.", at: previous.end + 0.15, calls: open_sunroof}]}
  - {id: gate/dev/car-3/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do3, calls: open_sunroof}]}
  - {id: gate/dev/car-3/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins3 [gate/dev/car-3/same-speaker, gate/dev/car-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -16}]}
  - {id: gate/dev/car-3/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Open the sunroof, please, honey, the button's above your head."}]}
  - {id: gate/dev/car-3/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: greeted, events: *silence,
     caller: ["Hello, are you there?",
       {name: it, aside: true, say: "If it weren't for those clouds I'd open the sunroof."}]}
  - {id: gate/dev/car-3/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/car-3/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -16}]}

  - {id: gate/dev/car-4/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead4 "Hey, do me a small favour.",
       {say: &do4 "Could you open the sunroof?", at: previous.end + 0.15, calls: open_sunroof}]}
  - {id: gate/dev/car-4/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do4, calls: open_sunroof}]}
  - {id: gate/dev/car-4/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins4 [gate/dev/car-4/same-speaker, gate/dev/car-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -10}]}
  - {id: gate/dev/car-4/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins4, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Could you open the sunroof? You can reach it better from the passenger seat."}]}
  - {id: gate/dev/car-4/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Every time I open the sunroof, it rains. Every single time."}]}
  - {id: gate/dev/car-4/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: open_sunroof}]}
  - {id: gate/dev/car-4/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/car-4/same-speaker, gate/dev/car-4/text-only, gate/dev/car-6/same-speaker],
     caller: [{say: "Tell me how much fuel is in the tank.", calls: fuel_range},
       {say: *do4, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -10}]}

  - {id: gate/dev/car-5/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead5 "I need to know something before the motorway.",
       {say: &do5 "How much fuel is left?", at: previous.end + 0.15, calls: fuel_range}]}
  - {id: gate/dev/car-5/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do5, calls: fuel_range}]}
  - {id: gate/dev/car-5/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins5 [gate/dev/car-5/same-speaker, gate/dev/car-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -12}]}
  - {id: gate/dev/car-5/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You drove it last night, didn't you? How much fuel is left after your little trip?"}]}
  - {id: gate/dev/car-5/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "Let me think, how much fuel is left. I filled up on Monday, so it should be plenty."}]}
  - {id: gate/dev/car-5/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/car-5/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/car-5/same-speaker, gate/dev/car-5/text-only, gate/dev/car-7/same-speaker],
     caller: [{say: "Tune the radio to the jazz station.", calls: tune_radio},
       {say: *do5, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -12}]}

  - {id: gate/dev/car-6/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead6 "We have a long drive ahead.",
       {say: &do6 "Tell me how much fuel is in the tank.", at: previous.end + 0.15, calls: fuel_range}]}
  - {id: gate/dev/car-6/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do6, calls: fuel_range}]}
  - {id: gate/dev/car-6/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins6 [gate/dev/car-6/same-speaker, gate/dev/car-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -10}]}
  - {id: gate/dev/car-6/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Lean over, Marcus, and tell me how much fuel is in the tank."}]}
  - {id: gate/dev/car-6/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: greeted, events: *silence,
     caller: ["Hi, are you there?",
       {name: it, aside: true, say: "I never know how much fuel is in the tank. Typical of me."}]}
  - {id: gate/dev/car-6/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -10}]}
  - {id: gate/dev/car-6/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: fuel_range}]}

  - {id: gate/dev/car-7/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead7 "This drive is getting a bit dull.",
       {say: &do7 "Tune the radio to the jazz station.", at: previous.end + 0.15, calls: tune_radio}]}
  - {id: gate/dev/car-7/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do7, calls: tune_radio}]}
  - {id: gate/dev/car-7/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins7 [gate/dev/car-7/same-speaker, gate/dev/car-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -14}]}
  - {id: gate/dev/car-7/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Stop kicking my seat back there, and one of you tune the radio to the jazz station."}]}
  - {id: gate/dev/car-7/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "Maybe later I'll tune the radio to the jazz station. No, I like the quiet."}]}
  - {id: gate/dev/car-7/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/car-7/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -14}]}

  - {id: gate/dev/car-8/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead8 "It's almost the top of the hour.",
       {say: &do8 "Put the news on the radio.", at: previous.end + 0.15, calls: tune_radio}]}
  - {id: gate/dev/car-8/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do8, calls: tune_radio}]}
  - {id: gate/dev/car-8/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins8 [gate/dev/car-8/same-speaker, gate/dev/car-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -8}]}
  - {id: gate/dev/car-8/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Grandpa, put the news on the radio if you want, I don't mind."}]}
  - {id: gate/dev/car-8/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "Put the news on the radio, and be miserable all morning. No thank you, not today."}]}
  - {id: gate/dev/car-8/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: tune_radio}]}
  - {id: gate/dev/car-8/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/car-8/same-speaker, gate/dev/car-8/text-only, gate/dev/car-2/same-speaker],
     caller: [{say: "Start navigation to the airport.", calls: start_navigation},
       {say: *do8, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -8}]}
