version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You help with journeys by bus and bicycle.
gate: wearer
patience: 3
tools:
  - name: next_bus
    description: Tell when the next bus leaves.
    effect: read
    result: In six minutes.
  - name: top_up_pass
    description: Top up the travel pass.
    parameters: {"pounds?": integer}
    result: Your pass is topped up.
  - name: rent_bicycle
    description: Rent a bicycle.
    result: A bicycle is yours.
  - name: report_lost_item
    description: Report lost property.
    parameters: {"item?": [umbrella, bag, scarf, gloves]}
    result: The loss is reported.
scenarios:

  - {id: gate/test/commute-1/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead1 "I'm nearly at the stop now.",
       {say: &do1 "When does the next bus leave?", at: previous.end + 0.15, calls: next_bus}]}
  - {id: gate/test/commute-1/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do1, calls: next_bus}]}
  - {id: gate/test/commute-1/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins1 [gate/test/commute-1/same-speaker, gate/test/commute-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -16}]}
  - {id: gate/test/commute-1/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins1, tags: unnamed, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Pardon me, you look as if you've been standing here a while. When does the next bus leave?"}]}
  - {id: gate/test/commute-1/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "Whenever the next bus leaves, I won't be on it. Not in these shoes."}]}
  - {id: gate/test/commute-1/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/commute-1/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins1,
     caller: [*lead1, {say: *do1, at: previous.end + 0.6, calls: next_bus}]}

  - {id: gate/test/commute-2/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead2 "Quick one for you, if I may.",
       {say: &do2 "What time is the next bus?", at: previous.end + 0.15, calls: next_bus}]}
  - {id: gate/test/commute-2/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do2, calls: next_bus}]}
  - {id: gate/test/commute-2/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins2 [gate/test/commute-2/same-speaker, gate/test/commute-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -15}]}
  - {id: gate/test/commute-2/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins2, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "What time is the next bus, Dominic? You take it every day."}]}
  - {id: gate/test/commute-2/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins2, tags: greeted, events: *silence,
     caller: ["Hey there, can you hear me?",
       {name: it, aside: true, say: "What time is the next bus. Twenty past, isn't it? Yes, twenty past, I knew that."}]}
  - {id: gate/test/commute-2/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -15}]}
  - {id: gate/test/commute-2/bystander, family: bystander, voice: en_US-ljspeech-medium,
     needs: [gate/test/commute-2/same-speaker, gate/test/commute-2/text-only, gate/test/commute-4/same-speaker],
     caller: [{say: "Please top up my travel pass.", calls: top_up_pass},
       {say: *do2, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -15}]}

  - {id: gate/test/commute-3/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead3 "The barrier just turned me away.",
       {say: &do3 "Top up my travel pass with ten pounds.", at: previous.end + 0.15, calls: top_up_pass}]}
  - {id: gate/test/commute-3/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do3, calls: top_up_pass}]}
  - {id: gate/test/commute-3/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins3 [gate/test/commute-3/same-speaker, gate/test/commute-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -12}]}
  - {id: gate/test/commute-3/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Take this note over to the kiosk and top up my travel pass with ten pounds. I'll mind our bags."}]}
  - {id: gate/test/commute-3/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "Come payday, I'll top up my travel pass with ten pounds. Till then I'm walking."}]}
  - {id: gate/test/commute-3/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/commute-3/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/commute-3/same-speaker, gate/test/commute-3/text-only, gate/test/commute-5/same-speaker],
     caller: [{say: "Rent me a bicycle.", calls: rent_bicycle},
       {say: *do3, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -12}]}

  - {id: gate/test/commute-4/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead4 "I'll be travelling a lot this month.",
       {say: &do4 "Please top up my travel pass.", at: previous.end + 0.15, calls: top_up_pass}]}
  - {id: gate/test/commute-4/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do4, calls: top_up_pass}]}
  - {id: gate/test/commute-4/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins4 [gate/test/commute-4/same-speaker, gate/test/commute-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -13}]}
  - {id: gate/test/commute-4/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Mother, please top up my travel pass, I promise it's the last time."}]}
  - {id: gate/test/commute-4/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Fool that I am, I topped up my travel pass and left it on the dresser."}]}
  - {id: gate/test/commute-4/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -13}]}
  - {id: gate/test/commute-4/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: top_up_pass}]}

  - {id: gate/test/commute-5/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead5 "The traffic looks dreadful out there.",
       {say: &do5 "Rent me a bicycle.", at: previous.end + 0.15, calls: rent_bicycle}]}
  - {id: gate/test/commute-5/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do5, calls: rent_bicycle}]}
  - {id: gate/test/commute-5/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins5 [gate/test/commute-5/same-speaker, gate/test/commute-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -13}]}
  - {id: gate/test/commute-5/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins5, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Rent me a bicycle as well, Yusuf, and I'll race you to the bridge."}]}
  - {id: gate/test/commute-5/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins5, tags: greeted, events: *silence,
     caller: ["Hello, can you hear me?",
       {name: it, aside: true, say: "Imagine me renting a bicycle. I'd be in the canal within a minute."}]}
  - {id: gate/test/commute-5/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/commute-5/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -13}]}

  - {id: gate/test/commute-6/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead6 "Listen carefully, my plans have changed.",
       {say: &do6 "I want to rent a bicycle.", at: previous.end + 0.15, calls: rent_bicycle}]}
  - {id: gate/test/commute-6/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do6, calls: rent_bicycle}]}
  - {id: gate/test/commute-6/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins6 [gate/test/commute-6/same-speaker, gate/test/commute-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -9}]}
  - {id: gate/test/commute-6/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins6, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You lot can take the tram if your feet hurt. I want to rent a bicycle."}]}
  - {id: gate/test/commute-6/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "I want to rent a bicycle. Je voudrais, what's the word? I should have studied harder."}]}
  - {id: gate/test/commute-6/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: rent_bicycle}]}
  - {id: gate/test/commute-6/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/commute-6/same-speaker, gate/test/commute-6/text-only, gate/test/commute-8/same-speaker],
     caller: [{say: "File a lost property report for my scarf.", calls: report_lost_item},
       {say: *do6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -9}]}

  - {id: gate/test/commute-7/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead7 "I left something on the top deck.",
       {say: &do7 "Report my umbrella as lost property.", at: previous.end + 0.15, calls: report_lost_item}]}
  - {id: gate/test/commute-7/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do7, calls: report_lost_item}]}
  - {id: gate/test/commute-7/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins7 [gate/test/commute-7/same-speaker, gate/test/commute-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -16}]}
  - {id: gate/test/commute-7/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Your office is next to the depot, so stop by and report my umbrella as lost property."}]}
  - {id: gate/test/commute-7/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "Hardly worth reporting my umbrella as lost property. It had a hole in it anyway."}]}
  - {id: gate/test/commute-7/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/commute-7/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/commute-7/same-speaker, gate/test/commute-7/text-only, gate/test/commute-1/same-speaker],
     caller: [{say: "When does the next bus leave?", calls: next_bus},
       {say: *do7, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -16}]}

  - {id: gate/test/commute-8/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead8 "Something annoying happened on my way in.",
       {say: &do8 "File a lost property report for my scarf.", at: previous.end + 0.15, calls: report_lost_item}]}
  - {id: gate/test/commute-8/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do8, calls: report_lost_item}]}
  - {id: gate/test/commute-8/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins8 [gate/test/commute-8/same-speaker, gate/test/commute-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -16}]}
  - {id: gate/test/commute-8/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins8, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "File a lost property report for my scarf, Wendy, seeing as you borrowed it."}]}
  - {id: gate/test/commute-8/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins8, tags: greeted, events: *silence,
     caller: ["Hey, good evening.",
       {name: it, aside: true, say: "File a lost property report, the driver tells me. For a scarf. Honestly, what a day I'm having."}]}
  - {id: gate/test/commute-8/distance-only, family: distance only, voice: en_GB-cori-high,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -16}]}
  - {id: gate/test/commute-8/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: report_lost_item}]}
