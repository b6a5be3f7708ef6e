version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You help to look after pets.
gate: wearer
patience: 3
tools:
  - name: dispense_food
    description: Feed a pet from the feeder.
    parameters: {"pet?": [cat, dog, rabbit]}
    result: The food is out.
  - name: locate_collar
    description: Find where a pet is, by its collar.
    effect: read
    parameters: {"pet?": [cat, dog, rabbit]}
    result: In the next garden.
  - name: book_grooming
    description: Book a grooming appointment.
    parameters: {"day?": date}
    result: Grooming is booked.
  - name: unlock_pet_flap
    description: Unlock the cat flap.
    result: The flap is unlocked.
scenarios:

  - {id: gate/test/pets-1/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead1 "We won't be home until late.",
       {say: &do1 "Feed the dog, please.", at: previous.end + 0.15, calls: dispense_food}]}
  - {id: gate/test/pets-1/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do1, calls: dispense_food}]}
  - {id: gate/test/pets-1/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins1 [gate/test/pets-1/same-speaker, gate/test/pets-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -9}]}
  - {id: gate/test/pets-1/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins1, tags: unnamed, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "You begged us for a puppy, so put down that game and feed the dog, please."}]}
  - {id: gate/test/pets-1/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins1, tags: greeted, events: *silence,
     caller: ["Hi, can you hear me?",
       {name: it, aside: true, say: "Have I fed the dog? Of course I have, there's the tin. I'm going dotty."}]}
  - {id: gate/test/pets-1/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/pets-1/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins1,
     caller: [*lead1, {say: *do1, at: previous.end + 0.6, calls: dispense_food}]}

  - {id: gate/test/pets-2/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead2 "It must be about supper time.",
       {say: &do2 "Go ahead and feed the rabbit.", at: previous.end + 0.15, calls: dispense_food}]}
  - {id: gate/test/pets-2/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do2, calls: dispense_food}]}
  - {id: gate/test/pets-2/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins2 [gate/test/pets-2/same-speaker, gate/test/pets-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -11}]}
  - {id: gate/test/pets-2/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins2, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Go ahead and feed the rabbit, pumpkin, hold the carrot nice and flat."}]}
  - {id: gate/test/pets-2/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "Feed the rabbit, clean the hutch. Funny how it's her rabbit and my chores."}]}
  - {id: gate/test/pets-2/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -11}]}
  - {id: gate/test/pets-2/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/pets-2/same-speaker, gate/test/pets-2/text-only, gate/test/pets-4/same-speaker],
     caller: [{say: "Where is the dog right now?", calls: locate_collar},
       {say: *do2, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -11}]}

  - {id: gate/test/pets-3/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead3 "Nobody has seen her since lunch.",
       {say: &do3 "Find out where the cat is.", at: previous.end + 0.15, calls: locate_collar}]}
  - {id: gate/test/pets-3/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do3, calls: locate_collar}]}
  - {id: gate/test/pets-3/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins3 [gate/test/pets-3/same-speaker, gate/test/pets-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -15}]}
  - {id: gate/test/pets-3/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins3, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Harriet, take the torch and find out where the cat is."}]}
  - {id: gate/test/pets-3/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "Where has that cat got to? Never mind, she'll turn up when she's hungry."}]}
  - {id: gate/test/pets-3/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/pets-3/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/kitchen.wav}, gain_db: -15}]}

  - {id: gate/test/pets-4/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead4 "I'm getting slightly anxious about him.",
       {say: &do4 "Where is the dog right now?", at: previous.end + 0.15, calls: locate_collar}]}
  - {id: gate/test/pets-4/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do4, calls: locate_collar}]}
  - {id: gate/test/pets-4/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins4 [gate/test/pets-4/same-speaker, gate/test/pets-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -14}]}
  - {id: gate/test/pets-4/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins4, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You walk in holding an empty lead, and you're laughing? Where is the dog right now?"}]}
  - {id: gate/test/pets-4/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins4, tags: greeted, events: *silence,
     caller: ["Hello there, good evening.",
       {name: it, aside: true, say: "I bet I know where the dog is right now. On my good pillow."}]}
  - {id: gate/test/pets-4/timing-only, family: timing only, voice: en_US-norman-medium,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: locate_collar}]}
  - {id: gate/test/pets-4/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/pets-4/same-speaker, gate/test/pets-4/text-only, gate/test/pets-6/same-speaker],
     caller: [{say: "Make a grooming appointment on Thursday.", calls: book_grooming},
       {say: *do4, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/kitchen.wav}, gain_db: -14}]}

  - {id: gate/test/pets-5/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead5 "His coat is in a terrible state.",
       {say: &do5 "Book a grooming appointment for Monday.", at: previous.end + 0.15, calls: book_grooming}]}
  - {id: gate/test/pets-5/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do5, calls: book_grooming}]}
  - {id: gate/test/pets-5/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins5 [gate/test/pets-5/same-speaker, gate/test/pets-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -12}]}
  - {id: gate/test/pets-5/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Your cousin works at that salon, doesn't she? Ring her and book a grooming appointment for Monday."}]}
  - {id: gate/test/pets-5/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "A grooming appointment for Monday would be forty quid. I spend less on my own hair."}]}
  - {id: gate/test/pets-5/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/pets-5/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins5,
     caller: [*lead5, {say: *do5, at: previous.end + 0.6, calls: book_grooming}]}

  - {id: gate/test/pets-6/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead6 "Let's sort out next week's errands.",
       {say: &do6 "Make a grooming appointment on Thursday.", at: previous.end + 0.15, calls: book_grooming}]}
  - {id: gate/test/pets-6/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do6, calls: book_grooming}]}
  - {id: gate/test/pets-6/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins6 [gate/test/pets-6/same-speaker, gate/test/pets-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -8}]}
  - {id: gate/test/pets-6/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Make a grooming appointment on Thursday, Neil, it's your day off."}]}
  - {id: gate/test/pets-6/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "She'll say, why didn't you make a grooming appointment on Thursday? And I'll have no excuse."}]}
  - {id: gate/test/pets-6/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -8}]}
  - {id: gate/test/pets-6/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/pets-6/same-speaker, gate/test/pets-6/text-only, gate/test/pets-8/same-speaker],
     caller: [{say: "Please unlock the flap for the cat.", calls: unlock_pet_flap},
       {say: *do6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -8}]}

  - {id: gate/test/pets-7/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead7 "She's scratching to be let out.",
       {say: &do7 "Unlock the cat flap.", at: previous.end + 0.15, calls: unlock_pet_flap}]}
  - {id: gate/test/pets-7/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do7, calls: unlock_pet_flap}]}
  - {id: gate/test/pets-7/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins7 [gate/test/pets-7/same-speaker, gate/test/pets-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -15}]}
  - {id: gate/test/pets-7/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Bend down and unlock the cat flap, will you? My back won't let me."}]}
  - {id: gate/test/pets-7/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins7, tags: greeted, events: *silence,
     caller: ["Good evening.",
       {name: it, aside: true, say: "The moment I unlock the cat flap, in comes another mouse. I never learn."}]}
  - {id: gate/test/pets-7/voice-only, family: voice only, voice: en_GB-cori-high,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/pets-7/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/pets-7/same-speaker, gate/test/pets-7/text-only, gate/test/pets-1/same-speaker],
     caller: [{say: "Feed the dog, please.", calls: dispense_food},
       {say: *do7, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -15}]}

  - {id: gate/test/pets-8/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead8 "Morning, first job of the day.",
       {say: &do8 "Please unlock the flap for the cat.", at: previous.end + 0.15, calls: unlock_pet_flap}]}
  - {id: gate/test/pets-8/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do8, calls: unlock_pet_flap}]}
  - {id: gate/test/pets-8/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins8 [gate/test/pets-8/same-speaker, gate/test/pets-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}
  - {id: gate/test/pets-8/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "While we're away you can sleep in our spare room, and please unlock the flap for the cat."}]}
  - {id: gate/test/pets-8/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "Unlock the flap for the cat, lock the flap for the cat. I'm nothing but a butler."}]}
  - {id: gate/test/pets-8/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}
  - {id: gate/test/pets-8/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: unlock_pet_flap}]}
