version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You are a pharmacy's assistant.
gate: wearer
patience: 3
tools:
  - name: refill_prescription
    description: Refill a prescription.
    result: The refill is ordered.
  - name: pharmacy_hours
    description: Tell the pharmacy's opening hours.
    effect: read
    result: We close at six.
  - name: book_flu_jab
    description: Book a flu vaccination.
    parameters: {"day?": date}
    result: The vaccination is booked.
  - name: home_delivery
    description: Deliver the medicine to the user's home.
    result: It will be delivered.
scenarios:

  - {id: gate/test/chemist-1/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead1 "I'm down to my last few tablets.",
       {say: &do1 "Refill my prescription, please.", at: previous.end + 0.15, calls: refill_prescription}]}
  - {id: gate/test/chemist-1/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do1, calls: refill_prescription}]}
  - {id: gate/test/chemist-1/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins1 [gate/test/chemist-1/same-speaker, gate/test/chemist-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -10}]}
  - {id: gate/test/chemist-1/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins1, tags: named, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Doctor Patel, refill my prescription, please, while I'm here in your surgery."}]}
  - {id: gate/test/chemist-1/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "Four, five, six pills. So I needn't refill my prescription until next week."}]}
  - {id: gate/test/chemist-1/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/chemist-1/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -10}]}

  - {id: gate/test/chemist-2/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead2 "Good day, I'm a regular customer.",
       {say: &do2 "I need a refill of my prescription.", at: previous.end + 0.15, calls: refill_prescription}]}
  - {id: gate/test/chemist-2/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do2, calls: refill_prescription}]}
  - {id: gate/test/chemist-2/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins2 [gate/test/chemist-2/same-speaker, gate/test/chemist-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -16}]}
  - {id: gate/test/chemist-2/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins2, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Can I borrow your car this afternoon? I need a refill of my prescription."}]}
  - {id: gate/test/chemist-2/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "Right, deep breath, walk up to the counter and say, I need a refill of my prescription. Easy."}]}
  - {id: gate/test/chemist-2/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: refill_prescription}]}
  - {id: gate/test/chemist-2/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/chemist-2/same-speaker, gate/test/chemist-2/text-only, gate/test/chemist-4/same-speaker],
     caller: [{say: "Give me the opening hours of the pharmacy.", calls: pharmacy_hours},
       {say: *do2, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -16}]}

  - {id: gate/test/chemist-3/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead3 "I was hoping to drop in later.",
       {say: &do3 "What are the pharmacy's opening hours?", at: previous.end + 0.15, calls: pharmacy_hours}]}
  - {id: gate/test/chemist-3/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do3, calls: pharmacy_hours}]}
  - {id: gate/test/chemist-3/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins3 [gate/test/chemist-3/same-speaker, gate/test/chemist-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -8}]}
  - {id: gate/test/chemist-3/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You live right above it, so you tell me. What are the pharmacy's opening hours?"}]}
  - {id: gate/test/chemist-3/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins3, tags: greeted, events: *silence,
     caller: ["Hi, can you hear me?",
       {name: it, aside: true, say: "I can never keep the pharmacy's opening hours in my head. Like a sieve, it is."}]}
  - {id: gate/test/chemist-3/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/chemist-3/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins3,
     caller: [*lead3, {say: *do3, at: previous.end + 0.6, calls: pharmacy_hours}]}

  - {id: gate/test/chemist-4/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead4 "Just a short enquiry from me.",
       {say: &do4 "Give me the opening hours of the pharmacy.", at: previous.end + 0.15, calls: pharmacy_hours}]}
  - {id: gate/test/chemist-4/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do4, calls: pharmacy_hours}]}
  - {id: gate/test/chemist-4/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins4 [gate/test/chemist-4/same-speaker, gate/test/chemist-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -10}]}
  - {id: gate/test/chemist-4/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "There's a magnet on the fridge, Bernard. Give me the opening hours of the pharmacy."}]}
  - {id: gate/test/chemist-4/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Whoever chose the opening hours of the pharmacy never had a job, that's my theory."}]}
  - {id: gate/test/chemist-4/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -10}]}
  - {id: gate/test/chemist-4/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/chemist-4/same-speaker, gate/test/chemist-4/text-only, gate/test/chemist-6/same-speaker],
     caller: [{say: "Schedule a flu vaccination for me.", calls: book_flu_jab},
       {say: *do4, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -10}]}

  - {id: gate/test/chemist-5/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead5 "Winter is coming round once more.",
       {say: &do5 "Book me a flu vaccination on Tuesday.", at: previous.end + 0.15, calls: book_flu_jab}]}
  - {id: gate/test/chemist-5/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do5, calls: book_flu_jab}]}
  - {id: gate/test/chemist-5/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins5 [gate/test/chemist-5/same-speaker, gate/test/chemist-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -12}]}
  - {id: gate/test/chemist-5/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "When you go in for yours, book me a flu vaccination on Tuesday and we'll share a lift."}]}
  - {id: gate/test/chemist-5/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "Suppose I booked a flu vaccination on Tuesday. Then my arm's sore for bowls. No good."}]}
  - {id: gate/test/chemist-5/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/chemist-5/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -12}]}

  - {id: gate/test/chemist-6/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead6 "My nurse suggested I get in touch.",
       {say: &do6 "Schedule a flu vaccination for me.", at: previous.end + 0.15, calls: book_flu_jab}]}
  - {id: gate/test/chemist-6/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do6, calls: book_flu_jab}]}
  - {id: gate/test/chemist-6/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins6 [gate/test/chemist-6/same-speaker, gate/test/chemist-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -8}]}
  - {id: gate/test/chemist-6/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Stop nagging, sweetie, and schedule a flu vaccination for me if it worries you so much."}]}
  - {id: gate/test/chemist-6/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins6, tags: greeted, events: *silence,
     caller: ["Hello there, good evening.",
       {name: it, aside: true, say: "Schedule a flu vaccination, says the poster. Easy for a poster, it isn't scared of needles."}]}
  - {id: gate/test/chemist-6/timing-only, family: timing only, voice: en_US-norman-medium,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: book_flu_jab}]}
  - {id: gate/test/chemist-6/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/chemist-6/same-speaker, gate/test/chemist-6/text-only, gate/test/chemist-8/same-speaker],
     caller: [{say: "Please have my medicine delivered.", calls: home_delivery},
       {say: *do6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -8}]}

  - {id: gate/test/chemist-7/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead7 "I can't leave the house this week.",
       {say: &do7 "Deliver my medicine to my home.", at: previous.end + 0.15, calls: home_delivery}]}
  - {id: gate/test/chemist-7/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do7, calls: home_delivery}]}
  - {id: gate/test/chemist-7/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins7 [gate/test/chemist-7/same-speaker, gate/test/chemist-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -15}]}
  - {id: gate/test/chemist-7/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You're a wonderful neighbour. Just deliver my medicine to my home after your shift, and stay for tea."}]}
  - {id: gate/test/chemist-7/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "Wouldn't it be nice if someone delivered my medicine to my home. Ah well, coat on."}]}
  - {id: gate/test/chemist-7/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/chemist-7/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins7,
     caller: [*lead7, {say: *do7, at: previous.end + 0.6, calls: home_delivery}]}

  - {id: gate/test/chemist-8/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead8 "Let me tell you what I need.",
       {say: &do8 "Please have my medicine delivered.", at: previous.end + 0.15, calls: home_delivery}]}
  - {id: gate/test/chemist-8/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do8, calls: home_delivery}]}
  - {id: gate/test/chemist-8/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins8 [gate/test/chemist-8/same-speaker, gate/test/chemist-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -14}]}
  - {id: gate/test/chemist-8/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins8, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Please have my medicine delivered, Joanna, and don't you go driving over in this snow."}]}
  - {id: gate/test/chemist-8/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "Having my medicine delivered would mean I never get out at all. No, the walk does me good."}]}
  - {id: gate/test/chemist-8/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -14}]}
  - {id: gate/test/chemist-8/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/chemist-8/same-speaker, gate/test/chemist-8/text-only, gate/test/chemist-2/same-speaker],
     caller: [{say: "I need a refill of my prescription.", calls: refill_prescription},
       {say: *do8, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -14}]}
