version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You are a courier firm's assistant.
gate: wearer
patience: 3
tools:
  - name: track_parcel
    description: Track a parcel, and tell where it is.
    effect: read
    result: It is on the van.
  - name: schedule_pickup
    description: Schedule a courier pickup.
    parameters: {"day?": date}
    result: The pickup is scheduled.
  - name: buy_stamps
    description: Buy postage stamps.
    parameters: {"count?": integer}
    result: The stamps are bought.
  - name: file_damage_claim
    description: File a claim for a damaged package.
    result: The claim is filed.
scenarios:

  - {id: gate/test/parcels-1/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead1 "I've been waiting in all morning.",
       {say: &do1 "Track my parcel, please.", at: previous.end + 0.15, calls: track_parcel}]}
  - {id: gate/test/parcels-1/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do1, calls: track_parcel}]}
  - {id: gate/test/parcels-1/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins1 [gate/test/parcels-1/same-speaker, gate/test/parcels-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}
  - {id: gate/test/parcels-1/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins1, tags: named, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Track my parcel on your tablet, please, Imogen, mine's gone flat."}]}
  - {id: gate/test/parcels-1/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins1, tags: greeted, events: *silence,
     caller: ["Hello, can you hear me?",
       {name: it, aside: true, say: "I've tracked my parcel nine times today. It won't come any faster, you idiot."}]}
  - {id: gate/test/parcels-1/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/parcels-1/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}

  - {id: gate/test/parcels-2/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead2 "Something I ordered hasn't shown up.",
       {say: &do2 "Where is my parcel?", at: previous.end + 0.15, calls: track_parcel}]}
  - {id: gate/test/parcels-2/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do2, calls: track_parcel}]}
  - {id: gate/test/parcels-2/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins2 [gate/test/parcels-2/same-speaker, gate/test/parcels-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -9}]}
  - {id: gate/test/parcels-2/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins2, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "I saw you sign for it, so take that grin off your face. Where is my parcel?"}]}
  - {id: gate/test/parcels-2/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "Where is my parcel, I'll say, and I shan't let them fob me off. Yes. That's the tone."}]}
  - {id: gate/test/parcels-2/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: track_parcel}]}
  - {id: gate/test/parcels-2/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/parcels-2/same-speaker, gate/test/parcels-2/text-only, gate/test/parcels-4/same-speaker],
     caller: [{say: "Arrange for a courier pickup tomorrow.", calls: schedule_pickup},
       {say: *do2, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -9}]}

  - {id: gate/test/parcels-3/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead3 "I have some boxes to go out.",
       {say: &do3 "Schedule a courier pickup for Monday.", at: previous.end + 0.15, calls: schedule_pickup}]}
  - {id: gate/test/parcels-3/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do3, calls: schedule_pickup}]}
  - {id: gate/test/parcels-3/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins3 [gate/test/parcels-3/same-speaker, gate/test/parcels-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -15}]}
  - {id: gate/test/parcels-3/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "I'll tape these shut, and you go back to your desk and schedule a courier pickup for Monday."}]}
  - {id: gate/test/parcels-3/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "A courier pickup for Monday, perhaps. Except Monday's the funeral. Scrap that idea."}]}
  - {id: gate/test/parcels-3/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/parcels-3/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/parcels-3/same-speaker, gate/test/parcels-3/text-only, gate/test/parcels-5/same-speaker],
     caller: [{say: "Buy twelve postage stamps.", calls: buy_stamps},
       {say: *do3, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -15}]}

  - {id: gate/test/parcels-4/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead4 "This one is fairly straightforward.",
       {say: &do4 "Arrange for a courier pickup tomorrow.", at: previous.end + 0.15, calls: schedule_pickup}]}
  - {id: gate/test/parcels-4/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do4, calls: schedule_pickup}]}
  - {id: gate/test/parcels-4/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins4 [gate/test/parcels-4/same-speaker, gate/test/parcels-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -8}]}
  - {id: gate/test/parcels-4/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Arrange for a courier pickup tomorrow, Mr Lindqvist, and then you may go home."}]}
  - {id: gate/test/parcels-4/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins4, tags: greeted, events: *silence,
     caller: ["Hey, good evening.",
       {name: it, aside: true, say: "Why arrange for a courier pickup tomorrow when I've got two good legs? Lazy, that's what I am."}]}
  - {id: gate/test/parcels-4/distance-only, family: distance only, voice: en_GB-cori-high,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -8}]}
  - {id: gate/test/parcels-4/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: schedule_pickup}]}

  - {id: gate/test/parcels-5/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead5 "I've a pile of cards to send.",
       {say: &do5 "Buy twelve postage stamps.", at: previous.end + 0.15, calls: buy_stamps}]}
  - {id: gate/test/parcels-5/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do5, calls: buy_stamps}]}
  - {id: gate/test/parcels-5/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins5 [gate/test/parcels-5/same-speaker, gate/test/parcels-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -11}]}
  - {id: gate/test/parcels-5/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Buy twelve postage stamps at the corner shop, and get yourself some sweets with the change."}]}
  - {id: gate/test/parcels-5/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "Time was, I could buy twelve postage stamps and have change from a pound."}]}
  - {id: gate/test/parcels-5/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/parcels-5/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -11}]}

  - {id: gate/test/parcels-6/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead6 "Now, here's why I'm calling you.",
       {say: &do6 "I want to buy some stamps.", at: previous.end + 0.15, calls: buy_stamps}]}
  - {id: gate/test/parcels-6/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do6, calls: buy_stamps}]}
  - {id: gate/test/parcels-6/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins6 [gate/test/parcels-6/same-speaker, gate/test/parcels-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -9}]}
  - {id: gate/test/parcels-6/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins6, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Pull over by that post office, and keep the meter running. I want to buy some stamps."}]}
  - {id: gate/test/parcels-6/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "Bread, milk, buy some stamps. What else did I come out for?"}]}
  - {id: gate/test/parcels-6/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: buy_stamps}]}
  - {id: gate/test/parcels-6/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/parcels-6/same-speaker, gate/test/parcels-6/text-only, gate/test/parcels-8/same-speaker],
     caller: [{say: "Please open a damage claim.", calls: file_damage_claim},
       {say: *do6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -9}]}

  - {id: gate/test/parcels-7/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead7 "The box arrived completely crushed.",
       {say: &do7 "File a claim for my damaged package.", at: previous.end + 0.15, calls: file_damage_claim}]}
  - {id: gate/test/parcels-7/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do7, calls: file_damage_claim}]}
  - {id: gate/test/parcels-7/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins7 [gate/test/parcels-7/same-speaker, gate/test/parcels-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -13}]}
  - {id: gate/test/parcels-7/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins7, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "You're the lawyer in the family, sis. File a claim for my damaged package."}]}
  - {id: gate/test/parcels-7/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins7, tags: greeted, events: *silence,
     caller: ["Hi, can you hear me?",
       {name: it, aside: true, say: "I've half a mind to file a claim for my damaged package. Oh, life's too short."}]}
  - {id: gate/test/parcels-7/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/parcels-7/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins7,
     caller: [*lead7, {say: *do7, at: previous.end + 0.6, calls: file_damage_claim}]}

  - {id: gate/test/parcels-8/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead8 "I'm not happy about this delivery.",
       {say: &do8 "Please open a damage claim.", at: previous.end + 0.15, calls: file_damage_claim}]}
  - {id: gate/test/parcels-8/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do8, calls: file_damage_claim}]}
  - {id: gate/test/parcels-8/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins8 [gate/test/parcels-8/same-speaker, gate/test/parcels-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -14}]}
  - {id: gate/test/parcels-8/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "They smashed your vase? Here, have a tissue. And promise me, please, open a damage claim."}]}
  - {id: gate/test/parcels-8/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "Please open a damage claim within thirty days. And today is day thirty one. Marvellous."}]}
  - {id: gate/test/parcels-8/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -14}]}
  - {id: gate/test/parcels-8/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/parcels-8/same-speaker, gate/test/parcels-8/text-only, gate/test/parcels-2/same-speaker],
     caller: [{say: "Where is my parcel?", calls: track_parcel},
       {say: *do8, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -14}]}
