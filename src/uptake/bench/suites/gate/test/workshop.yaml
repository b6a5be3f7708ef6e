version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You run the machines in a workshop.
gate: wearer
patience: 3
tools:
  - name: start_extractor
    description: Start the dust extractor.
    result: The extractor is on.
  - name: convert_length
    description: Convert inches to millimetres.
    effect: read
    parameters: {"inches?": number}
    result: That is on the display.
  - name: reorder_screws
    description: Reorder boxes of screws.
    parameters: {"boxes?": integer}
    result: The screws are ordered.
  - name: charge_drill
    description: Charge the cordless drill.
    result: The drill is charging.
scenarios:

  - {id: gate/test/workshop-1/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead1 "I'm going to do some sanding.",
       {say: &do1 "Start the dust extractor.", at: previous.end + 0.15, calls: start_extractor}]}
  - {id: gate/test/workshop-1/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do1, calls: start_extractor}]}
  - {id: gate/test/workshop-1/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins1 [gate/test/workshop-1/same-speaker, gate/test/workshop-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -16}]}
  - {id: gate/test/workshop-1/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins1, tags: unnamed, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Put your goggles on and start the dust extractor before you touch that saw."}]}
  - {id: gate/test/workshop-1/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "Forty years of never starting the dust extractor. No wonder I cough."}]}
  - {id: gate/test/workshop-1/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/workshop-1/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -16}]}

  - {id: gate/test/workshop-2/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead2 "The air is getting thick in here.",
       {say: &do2 "Get the dust extractor running.", at: previous.end + 0.15, calls: start_extractor}]}
  - {id: gate/test/workshop-2/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do2, calls: start_extractor}]}
  - {id: gate/test/workshop-2/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins2 [gate/test/workshop-2/same-speaker, gate/test/workshop-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -16}]}
  - {id: gate/test/workshop-2/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins2, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Get the dust extractor running, Pavel, I can hardly see you."}]}
  - {id: gate/test/workshop-2/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins2, tags: greeted, events: *silence,
     caller: ["Hello there, good evening.",
       {name: it, aside: true, say: "How did I get the dust extractor running last time? I think I kicked it."}]}
  - {id: gate/test/workshop-2/timing-only, family: timing only, voice: en_US-norman-medium,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: start_extractor}]}
  - {id: gate/test/workshop-2/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/workshop-2/same-speaker, gate/test/workshop-2/text-only, gate/test/workshop-4/same-speaker],
     caller: [{say: "What is nine inches in millimetres?", calls: convert_length},
       {say: *do2, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -16}]}

  - {id: gate/test/workshop-3/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead3 "These plans are in old units.",
       {say: &do3 "Convert six inches to millimetres.", at: previous.end + 0.15, calls: convert_length}]}
  - {id: gate/test/workshop-3/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do3, calls: convert_length}]}
  - {id: gate/test/workshop-3/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins3 [gate/test/workshop-3/same-speaker, gate/test/workshop-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -9}]}
  - {id: gate/test/workshop-3/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You got top marks in maths, so convert six inches to millimetres in your head."}]}
  - {id: gate/test/workshop-3/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "Six inches to millimetres, so six times twenty five, hundred and fifty and a bit. That'll do me."}]}
  - {id: gate/test/workshop-3/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/workshop-3/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins3,
     caller: [*lead3, {say: *do3, at: previous.end + 0.6, calls: convert_length}]}

  - {id: gate/test/workshop-4/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead4 "Help me with a measurement here.",
       {say: &do4 "What is nine inches in millimetres?", at: previous.end + 0.15, calls: convert_length}]}
  - {id: gate/test/workshop-4/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do4, calls: convert_length}]}
  - {id: gate/test/workshop-4/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins4 [gate/test/workshop-4/same-speaker, gate/test/workshop-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -10}]}
  - {id: gate/test/workshop-4/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "What is nine inches in millimetres, Freya? You've got the ruler."}]}
  - {id: gate/test/workshop-4/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Nine inches in millimetres. I used to know all these without thinking."}]}
  - {id: gate/test/workshop-4/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -10}]}
  - {id: gate/test/workshop-4/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/workshop-4/same-speaker, gate/test/workshop-4/text-only, gate/test/workshop-6/same-speaker],
     caller: [{say: "Order more screws, please.", calls: reorder_screws},
       {say: *do4, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -10}]}

  - {id: gate/test/workshop-5/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead5 "This drawer is very nearly empty.",
       {say: &do5 "Reorder two boxes of screws.", at: previous.end + 0.15, calls: reorder_screws}]}
  - {id: gate/test/workshop-5/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do5, calls: reorder_screws}]}
  - {id: gate/test/workshop-5/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins5 [gate/test/workshop-5/same-speaker, gate/test/workshop-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -13}]}
  - {id: gate/test/workshop-5/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Whoever of you used the last one can reorder two boxes of screws from his own pocket."}]}
  - {id: gate/test/workshop-5/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins5, tags: greeted, events: *silence,
     caller: ["Good evening.",
       {name: it, aside: true, say: "The day I reorder two boxes of screws is the day I find the old ones. Always is."}]}
  - {id: gate/test/workshop-5/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/workshop-5/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/workshop-5/same-speaker, gate/test/workshop-5/text-only, gate/test/workshop-7/same-speaker],
     caller: [{say: "Charge the cordless drill.", calls: charge_drill},
       {say: *do5, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -13}]}

  - {id: gate/test/workshop-6/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead6 "Supplies need seeing to, I think.",
       {say: &do6 "Order more screws, please.", at: previous.end + 0.15, calls: reorder_screws}]}
  - {id: gate/test/workshop-6/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do6, calls: reorder_screws}]}
  - {id: gate/test/workshop-6/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins6 [gate/test/workshop-6/same-speaker, gate/test/workshop-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -15}]}
  - {id: gate/test/workshop-6/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Order more screws, please, boss, or we'll all be idle by Friday."}]}
  - {id: gate/test/workshop-6/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "Order more screws, or use glue and hope? Glue, I reckon. Nobody will see."}]}
  - {id: gate/test/workshop-6/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -15}]}
  - {id: gate/test/workshop-6/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: reorder_screws}]}

  - {id: gate/test/workshop-7/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead7 "I've a big job on tomorrow.",
       {say: &do7 "Charge the cordless drill.", at: previous.end + 0.15, calls: charge_drill}]}
  - {id: gate/test/workshop-7/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do7, calls: charge_drill}]}
  - {id: gate/test/workshop-7/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins7 [gate/test/workshop-7/same-speaker, gate/test/workshop-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -9}]}
  - {id: gate/test/workshop-7/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You can borrow it for your shelves, but charge the cordless drill before you bring it back."}]}
  - {id: gate/test/workshop-7/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "Flat again. That's what I get for not charging the cordless drill."}]}
  - {id: gate/test/workshop-7/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/workshop-7/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins7,
     caller: [*lead7, {say: *do7, at: previous.end + 0.6, calls: charge_drill}]}

  - {id: gate/test/workshop-8/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead8 "Before I knock off, one request.",
       {say: &do8 "Put the drill on charge.", at: previous.end + 0.15, calls: charge_drill}]}
  - {id: gate/test/workshop-8/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do8, calls: charge_drill}]}
  - {id: gate/test/workshop-8/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins8 [gate/test/workshop-8/same-speaker, gate/test/workshop-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -11}]}
  - {id: gate/test/workshop-8/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Put the drill on charge, wipe your hands, and come and eat with us."}]}
  - {id: gate/test/workshop-8/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins8, tags: greeted, events: *silence,
     caller: ["Hey there, can you hear me?",
       {name: it, aside: true, say: "I could have sworn I put the drill on charge. Gremlins, that's what it is."}]}
  - {id: gate/test/workshop-8/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -11}]}
  - {id: gate/test/workshop-8/bystander, family: bystander, voice: en_US-ljspeech-medium,
     needs: [gate/test/workshop-8/same-speaker, gate/test/workshop-8/text-only, gate/test/workshop-2/same-speaker],
     caller: [{say: "Get the dust extractor running.", calls: start_extractor},
       {say: *do8, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -11}]}
