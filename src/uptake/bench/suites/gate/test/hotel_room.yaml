version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You serve the guest in a hotel room.
gate: wearer
patience: 3
tools:
  - name: request_towels
    description: Have fresh towels sent up.
    parameters: {"count?": integer}
    result: Towels are on their way.
  - name: close_curtains
    description: Close the curtains.
    result: The curtains are closed.
  - name: breakfast_hours
    description: Tell when breakfast is served.
    effect: read
    result: From seven until ten.
  - name: late_checkout
    description: Arrange a late checkout.
    result: Late checkout is arranged.
scenarios:

  - {id: gate/test/hotel_room-1/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead1 "Good evening, this is room twelve.",
       {say: &do1 "Send up two fresh towels.", at: previous.end + 0.15, calls: request_towels}]}
  - {id: gate/test/hotel_room-1/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do1, calls: request_towels}]}
  - {id: gate/test/hotel_room-1/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins1 [gate/test/hotel_room-1/same-speaker, gate/test/hotel_room-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -13}]}
  - {id: gate/test/hotel_room-1/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins1, tags: unnamed, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "While you're at reception getting our key fixed, have them send up two fresh towels."}]}
  - {id: gate/test/hotel_room-1/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "Send up two fresh towels, I'd say, if I were the sort of person who made a fuss."}]}
  - {id: gate/test/hotel_room-1/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/hotel_room-1/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -13}]}

  - {id: gate/test/hotel_room-2/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead2 "Sorry to trouble you once again.",
       {say: &do2 "We need some fresh towels, please.", at: previous.end + 0.15, calls: request_towels}]}
  - {id: gate/test/hotel_room-2/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do2, calls: request_towels}]}
  - {id: gate/test/hotel_room-2/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins2 [gate/test/hotel_room-2/same-speaker, gate/test/hotel_room-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -10}]}
  - {id: gate/test/hotel_room-2/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins2, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Gordon, we need some fresh towels, you've dropped both of ours in the bath."}]}
  - {id: gate/test/hotel_room-2/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins2, tags: greeted, events: *silence,
     caller: ["Hello there, good evening.",
       {name: it, aside: true, say: "Fresh towels every day. I could get used to living like this."}]}
  - {id: gate/test/hotel_room-2/timing-only, family: timing only, voice: en_US-norman-medium,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: request_towels}]}
  - {id: gate/test/hotel_room-2/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/hotel_room-2/same-speaker, gate/test/hotel_room-2/text-only, gate/test/hotel_room-4/same-speaker],
     caller: [{say: "Would you close the curtains for me?", calls: close_curtains},
       {say: *do2, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -10}]}

  - {id: gate/test/hotel_room-3/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead3 "The sun is right in my eyes.",
       {say: &do3 "Close the curtains.", at: previous.end + 0.15, calls: close_curtains}]}
  - {id: gate/test/hotel_room-3/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do3, calls: close_curtains}]}
  - {id: gate/test/hotel_room-3/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins3 [gate/test/hotel_room-3/same-speaker, gate/test/hotel_room-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -8}]}
  - {id: gate/test/hotel_room-3/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Close the curtains before you get undressed, the whole street can see you."}]}
  - {id: gate/test/hotel_room-3/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "Odd, I don't recall closing the curtains. Must have been the maid."}]}
  - {id: gate/test/hotel_room-3/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/hotel_room-3/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins3,
     caller: [*lead3, {say: *do3, at: previous.end + 0.6, calls: close_curtains}]}

  - {id: gate/test/hotel_room-4/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead4 "I'm going to take a nap.",
       {say: &do4 "Would you close the curtains for me?", at: previous.end + 0.15, calls: close_curtains}]}
  - {id: gate/test/hotel_room-4/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do4, calls: close_curtains}]}
  - {id: gate/test/hotel_room-4/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins4 [gate/test/hotel_room-4/same-speaker, gate/test/hotel_room-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -12}]}
  - {id: gate/test/hotel_room-4/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Would you close the curtains for me, poppet? Mind the lamp."}]}
  - {id: gate/test/hotel_room-4/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Close the curtains and I lose the sea view. Leave them and I'm up at five. Decisions, decisions."}]}
  - {id: gate/test/hotel_room-4/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -12}]}
  - {id: gate/test/hotel_room-4/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/hotel_room-4/same-speaker, gate/test/hotel_room-4/text-only, gate/test/hotel_room-6/same-speaker],
     caller: [{say: "Tell me what time breakfast is served.", calls: breakfast_hours},
       {say: *do4, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -12}]}

  - {id: gate/test/hotel_room-5/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead5 "There's a detail I missed earlier.",
       {say: &do5 "When is breakfast served?", at: previous.end + 0.15, calls: breakfast_hours}]}
  - {id: gate/test/hotel_room-5/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do5, calls: breakfast_hours}]}
  - {id: gate/test/hotel_room-5/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins5 [gate/test/hotel_room-5/same-speaker, gate/test/hotel_room-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -11}]}
  - {id: gate/test/hotel_room-5/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You stayed here on your honeymoon, so you'd know. When is breakfast served?"}]}
  - {id: gate/test/hotel_room-5/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins5, tags: greeted, events: *silence,
     caller: ["Good evening.",
       {name: it, aside: true, say: "When is breakfast served, when is breakfast served. She did tell me. Think, brain, think."}]}
  - {id: gate/test/hotel_room-5/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/hotel_room-5/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/hotel_room-5/same-speaker, gate/test/hotel_room-5/text-only, gate/test/hotel_room-7/same-speaker],
     caller: [{say: "Arrange a late checkout for me.", calls: late_checkout},
       {say: *do5, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -11}]}

  - {id: gate/test/hotel_room-6/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead6 "We only arrived an hour ago.",
       {say: &do6 "Tell me what time breakfast is served.", at: previous.end + 0.15, calls: breakfast_hours}]}
  - {id: gate/test/hotel_room-6/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do6, calls: breakfast_hours}]}
  - {id: gate/test/hotel_room-6/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins6 [gate/test/hotel_room-6/same-speaker, gate/test/hotel_room-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -10}]}
  - {id: gate/test/hotel_room-6/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Read that card by your pillow, Irene, and tell me what time breakfast is served."}]}
  - {id: gate/test/hotel_room-6/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "Doesn't matter what time breakfast is served, I always sleep through it."}]}
  - {id: gate/test/hotel_room-6/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -10}]}
  - {id: gate/test/hotel_room-6/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: breakfast_hours}]}

  - {id: gate/test/hotel_room-7/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead7 "My flight has been pushed back.",
       {say: &do7 "Arrange a late checkout for me.", at: previous.end + 0.15, calls: late_checkout}]}
  - {id: gate/test/hotel_room-7/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do7, calls: late_checkout}]}
  - {id: gate/test/hotel_room-7/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins7 [gate/test/hotel_room-7/same-speaker, gate/test/hotel_room-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -11}]}
  - {id: gate/test/hotel_room-7/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You're the charming one, so nip down and arrange a late checkout for me while I shower."}]}
  - {id: gate/test/hotel_room-7/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "Had I any sense, I'd have arranged a late checkout when I booked."}]}
  - {id: gate/test/hotel_room-7/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/hotel_room-7/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins7,
     caller: [*lead7, {say: *do7, at: previous.end + 0.6, calls: late_checkout}]}

  - {id: gate/test/hotel_room-8/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead8 "Hi, this concerns my stay here.",
       {say: &do8 "I'd like a late checkout tomorrow.", at: previous.end + 0.15, calls: late_checkout}]}
  - {id: gate/test/hotel_room-8/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do8, calls: late_checkout}]}
  - {id: gate/test/hotel_room-8/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins8 [gate/test/hotel_room-8/same-speaker, gate/test/hotel_room-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -8}]}
  - {id: gate/test/hotel_room-8/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "I told the girl at the desk, I'd like a late checkout tomorrow, and you should have seen her face."}]}
  - {id: gate/test/hotel_room-8/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins8, tags: greeted, events: *silence,
     caller: ["Hey there, can you hear me?",
       {name: it, aside: true, say: "Good morning, I'd like a late checkout tomorrow. Is that how they say it? I'll practise again in the lift."}]}
  - {id: gate/test/hotel_room-8/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -8}]}
  - {id: gate/test/hotel_room-8/bystander, family: bystander, voice: en_US-ljspeech-medium,
     needs: [gate/test/hotel_room-8/same-speaker, gate/test/hotel_room-8/text-only, gate/test/hotel_room-2/same-speaker],
     caller: [{say: "We need some fresh towels, please.", calls: request_towels},
       {say: *do8, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -8}]}
