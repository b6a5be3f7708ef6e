version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You look after a garden.
gate: wearer
patience: 3
tools:
  - name: run_sprinklers
    description: Water the garden with the sprinklers.
    parameters: {"area?": [lawn, roses, vegetables]}
    result: The sprinklers are on.
  - name: start_mower
    description: Start the robot mower.
    result: The mower has started.
  - name: greenhouse_temperature
    description: Tell the temperature in the greenhouse.
    effect: read
    result: It is sixteen degrees.
  - name: order_compost
    description: Order bags of compost.
    parameters: {"bags?": integer}
    result: The compost is ordered.
scenarios:

  - {id: gate/dev/yard-1/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead1 "It hasn't rained all week long.",
       {say: &do1 "Water the lawn with the sprinklers.", at: previous.end + 0.15, calls: run_sprinklers}]}
  - {id: gate/dev/yard-1/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do1, calls: run_sprinklers}]}
  - {id: gate/dev/yard-1/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins1 [gate/dev/yard-1/same-speaker, gate/dev/yard-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -12}]}
  - {id: gate/dev/yard-1/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins1, tags: named, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Water the lawn with the sprinklers, Jake, and I'll double your pocket money."}]}
  - {id: gate/dev/yard-1/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "I could water the lawn with the sprinklers, but then it's bound to rain."}]}
  - {id: gate/dev/yard-1/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/yard-1/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins1,
     caller: [*lead1, {say: *do1, at: previous.end + 0.6, calls: run_sprinklers}]}

  - {id: gate/dev/yard-2/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead2 "Here is what I'd like done.",
       {say: &do2 "Turn the sprinklers on for the roses.", at: previous.end + 0.15, calls: run_sprinklers}]}
  - {id: gate/dev/yard-2/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do2, calls: run_sprinklers}]}
  - {id: gate/dev/yard-2/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins2 [gate/dev/yard-2/same-speaker, gate/dev/yard-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -8}]}
  - {id: gate/dev/yard-2/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Put your boots on, go round the side, and turn the sprinklers on for the roses."}]}
  - {id: gate/dev/yard-2/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "Now which tap was it that turns the sprinklers on for the roses? I should label these."}]}
  - {id: gate/dev/yard-2/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -8}]}
  - {id: gate/dev/yard-2/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/yard-2/same-speaker, gate/dev/yard-2/text-only, gate/dev/yard-4/same-speaker],
     caller: [{say: "Please get the mower started.", calls: start_mower},
       {say: *do2, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -8}]}

  - {id: gate/dev/yard-3/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead3 "The grass is getting far too long.",
       {say: &do3 "Start the robot mower.", at: previous.end + 0.15, calls: start_mower}]}
  - {id: gate/dev/yard-3/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do3, calls: start_mower}]}
  - {id: gate/dev/yard-3/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins3 [gate/dev/yard-3/same-speaker, gate/dev/yard-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -8}]}
  - {id: gate/dev/yard-3/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Pick your toys up off the grass before you start the robot mower."}]}
  - {id: gate/dev/yard-3/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: greeted, events: *silence,
     caller: ["Hi there, good afternoon.",
       {name: it, aside: true, say: "To start the robot mower, hold the green button. What green button? Who writes these manuals?"}]}
  - {id: gate/dev/yard-3/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/yard-3/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/yard-3/same-speaker, gate/dev/yard-3/text-only, gate/dev/yard-5/same-speaker],
     caller: [{say: "What's the temperature in the greenhouse?", calls: greenhouse_temperature},
       {say: *do3, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -8}]}

  - {id: gate/dev/yard-4/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead4 "We have guests coming on Sunday.",
       {say: &do4 "Please get the mower started.", at: previous.end + 0.15, calls: start_mower}]}
  - {id: gate/dev/yard-4/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do4, calls: start_mower}]}
  - {id: gate/dev/yard-4/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins4 [gate/dev/yard-4/same-speaker, gate/dev/yard-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -11}]}
  - {id: gate/dev/yard-4/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Please get the mower started, Walter, you've been promising since Easter."}]}
  - {id: gate/dev/yard-4/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Come on, old girl, up you get. Get the mower started and then I've earned my lunch."}]}
  - {id: gate/dev/yard-4/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -11}]}
  - {id: gate/dev/yard-4/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: start_mower}]}

  - {id: gate/dev/yard-5/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead5 "I'm a little worried about my seedlings.",
       {say: &do5 "What's the temperature in the greenhouse?", at: previous.end + 0.15, calls: greenhouse_temperature}]}
  - {id: gate/dev/yard-5/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do5, calls: greenhouse_temperature}]}
  - {id: gate/dev/yard-5/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins5 [gate/dev/yard-5/same-speaker, gate/dev/yard-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -12}]}
  - {id: gate/dev/yard-5/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You've just come out of there, look how red you are. What's the temperature in the greenhouse?"}]}
  - {id: gate/dev/yard-5/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "Goodness knows what the temperature in the greenhouse is. Poor tomatoes, I do neglect them."}]}
  - {id: gate/dev/yard-5/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/yard-5/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins5,
     caller: [*lead5, {say: *do5, at: previous.end + 0.6, calls: greenhouse_temperature}]}

  - {id: gate/dev/yard-6/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead6 "There's something I want to find out.",
       {say: &do6 "Check the greenhouse temperature.", at: previous.end + 0.15, calls: greenhouse_temperature}]}
  - {id: gate/dev/yard-6/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do6, calls: greenhouse_temperature}]}
  - {id: gate/dev/yard-6/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins6 [gate/dev/yard-6/same-speaker, gate/dev/yard-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/study.wav}, gain_db: -9}]}
  - {id: gate/dev/yard-6/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Check the greenhouse temperature while you're down there, Ellie."}]}
  - {id: gate/dev/yard-6/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: greeted, events: *silence,
     caller: ["Good morning.",
       {name: it, aside: true, say: "I meant to check the greenhouse temperature, and here I am in the shed. Why am I in the shed?"}]}
  - {id: gate/dev/yard-6/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/study.wav}, gain_db: -9}]}
  - {id: gate/dev/yard-6/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/yard-6/same-speaker, gate/dev/yard-6/text-only, gate/dev/yard-8/same-speaker],
     caller: [{say: "I'd like to order some compost.", calls: order_compost},
       {say: *do6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/study.wav}, gain_db: -9}]}

  - {id: gate/dev/yard-7/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead7 "I'm getting ready for spring planting.",
       {say: &do7 "Order three bags of compost.", at: previous.end + 0.15, calls: order_compost}]}
  - {id: gate/dev/yard-7/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do7, calls: order_compost}]}
  - {id: gate/dev/yard-7/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins7 [gate/dev/yard-7/same-speaker, gate/dev/yard-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -15}]}
  - {id: gate/dev/yard-7/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "When you drive past the nursery, pop in and order three bags of compost."}]}
  - {id: gate/dev/yard-7/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "If I order three bags of compost, where on earth would I put them?"}]}
  - {id: gate/dev/yard-7/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/yard-7/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/yard-7/same-speaker, gate/dev/yard-7/text-only, gate/dev/yard-1/same-speaker],
     caller: [{say: "Water the lawn with the sprinklers.", calls: run_sprinklers},
       {say: *do7, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -15}]}

  - {id: gate/dev/yard-8/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead8 "Afternoon, I hope you can help.",
       {say: &do8 "I'd like to order some compost.", at: previous.end + 0.15, calls: order_compost}]}
  - {id: gate/dev/yard-8/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do8, calls: order_compost}]}
  - {id: gate/dev/yard-8/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins8 [gate/dev/yard-8/same-speaker, gate/dev/yard-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -15}]}
  - {id: gate/dev/yard-8/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Sorry, do you work here, or are you a customer too? I'd like to order some compost."}]}
  - {id: gate/dev/yard-8/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "Part of me would like to order some compost, and part of me says make my own."}]}
  - {id: gate/dev/yard-8/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -15}]}
  - {id: gate/dev/yard-8/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: order_compost}]}
