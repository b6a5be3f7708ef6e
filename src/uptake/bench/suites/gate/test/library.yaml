version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You are a public library's assistant.
gate: wearer
patience: 3
tools:
  - name: renew_loan
    description: Renew the user's borrowed books.
    result: They are renewed.
  - name: fines_owed
    description: Tell how much the user owes in fines.
    effect: read
    result: You owe two pounds.
  - name: reserve_study_desk
    description: Reserve a study desk.
    parameters: {"day?": date}
    result: A desk is reserved.
  - name: search_catalogue
    description: Search the catalogue for a subject.
    effect: read
    parameters: {"subject?": string}
    result: There are five titles.
scenarios:

  - {id: gate/test/library-1/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead1 "I haven't finished reading them yet.",
       {say: &do1 "Renew my borrowed books.", at: previous.end + 0.15, calls: renew_loan}]}
  - {id: gate/test/library-1/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do1, calls: renew_loan}]}
  - {id: gate/test/library-1/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins1 [gate/test/library-1/same-speaker, gate/test/library-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -16}]}
  - {id: gate/test/library-1/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins1, tags: unnamed, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "You'll be cycling past it anyway, so take my card and renew my borrowed books."}]}
  - {id: gate/test/library-1/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "Either I read six hundred pages tonight or I renew my borrowed books. I do love a challenge."}]}
  - {id: gate/test/library-1/voice-only, family: voice only, voice: en_US-norman-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-ljspeech-medium}]}
  - {id: gate/test/library-1/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/library-1/same-speaker, gate/test/library-1/text-only, gate/test/library-3/same-speaker],
     caller: [{say: "How much do I owe in fines?", calls: fines_owed},
       {say: *do1, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/kitchen.wav}, gain_db: -16}]}

  - {id: gate/test/library-2/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead2 "Hello, I'm one of your members.",
       {say: &do2 "Could you renew my books, please?", at: previous.end + 0.15, calls: renew_loan}]}
  - {id: gate/test/library-2/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do2, calls: renew_loan}]}
  - {id: gate/test/library-2/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins2 [gate/test/library-2/same-speaker, gate/test/library-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -8}]}
  - {id: gate/test/library-2/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins2, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Could you renew my books, please, Mrs Okafor? And how is your hip?"}]}
  - {id: gate/test/library-2/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins2, tags: greeted, events: *silence,
     caller: ["Hey, good evening.",
       {name: it, aside: true, say: "Three times I've renewed my books, and not opened one. Who am I kidding?"}]}
  - {id: gate/test/library-2/distance-only, family: distance only, voice: en_GB-cori-high,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -8}]}
  - {id: gate/test/library-2/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: renew_loan}]}

  - {id: gate/test/library-3/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead3 "I'm afraid I have been rather late.",
       {say: &do3 "How much do I owe in fines?", at: previous.end + 0.15, calls: fines_owed}]}
  - {id: gate/test/library-3/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do3, calls: fines_owed}]}
  - {id: gate/test/library-3/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins3 [gate/test/library-3/same-speaker, gate/test/library-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -9}]}
  - {id: gate/test/library-3/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Stop giggling and hand me that letter. How much do I owe in fines?"}]}
  - {id: gate/test/library-3/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "What I owe in fines would buy the wretched book twice over, I expect."}]}
  - {id: gate/test/library-3/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/library-3/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -9}]}

  - {id: gate/test/library-4/same-speaker, family: same speaker, voice: en_GB-cori-high,
     caller: [&lead4 "Let's get the bad news over with.",
       {say: &do4 "Tell me what fines I owe.", at: previous.end + 0.15, calls: fines_owed}]}
  - {id: gate/test/library-4/text-only, family: text only, voice: en_GB-cori-high,
     caller: [{type: *do4, calls: fines_owed}]}
  - {id: gate/test/library-4/switch, family: switch, voice: en_GB-cori-high,
     needs: &twins4 [gate/test/library-4/same-speaker, gate/test/library-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -11}]}
  - {id: gate/test/library-4/side-talk, family: side talk, voice: en_GB-cori-high,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "You open the envelope, Clara, and tell me what fines I owe. I can't look."}]}
  - {id: gate/test/library-4/self-talk, family: self-talk, voice: en_GB-cori-high,
     needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "Ten pence a day, times twelve days, so the fines I owe come to, oh, that's not so bad."}]}
  - {id: gate/test/library-4/timing-only, family: timing only, voice: en_GB-cori-high,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: fines_owed}]}
  - {id: gate/test/library-4/bystander, family: bystander, voice: en_GB-cori-high,
     needs: [gate/test/library-4/same-speaker, gate/test/library-4/text-only, gate/test/library-6/same-speaker],
     caller: [{say: "I'd like a study desk reserved.", calls: reserve_study_desk},
       {say: *do4, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/bedroom.wav}, gain_db: -11}]}

  - {id: gate/test/library-5/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead5 "My exams begin in a fortnight.",
       {say: &do5 "Reserve a study desk for Thursday.", at: previous.end + 0.15, calls: reserve_study_desk}]}
  - {id: gate/test/library-5/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do5, calls: reserve_study_desk}]}
  - {id: gate/test/library-5/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins5 [gate/test/library-5/same-speaker, gate/test/library-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-norman-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -14}]}
  - {id: gate/test/library-5/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Reserve a study desk for Thursday next to yours, and we can test each other."}]}
  - {id: gate/test/library-5/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins5, tags: greeted, events: *silence,
     caller: ["Hi, can you hear me?",
       {name: it, aside: true, say: "A sensible person would reserve a study desk for Thursday. I'll end up on the stairs as usual."}]}
  - {id: gate/test/library-5/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-norman-medium}]}
  - {id: gate/test/library-5/timing-only, family: timing only, voice: en_US-ljspeech-medium,
     needs: *twins5,
     caller: [*lead5, {say: *do5, at: previous.end + 0.6, calls: reserve_study_desk}]}

  - {id: gate/test/library-6/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead6 "It's too noisy to work at home.",
       {say: &do6 "I'd like a study desk reserved.", at: previous.end + 0.15, calls: reserve_study_desk}]}
  - {id: gate/test/library-6/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do6, calls: reserve_study_desk}]}
  - {id: gate/test/library-6/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins6 [gate/test/library-6/same-speaker, gate/test/library-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}
  - {id: gate/test/library-6/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Hugo, I'd like a study desk reserved, so throw your jacket over one when you get there."}]}
  - {id: gate/test/library-6/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "Study desk reserved, the sign said, and not a soul there all day. Makes my blood boil."}]}
  - {id: gate/test/library-6/distance-only, family: distance only, voice: en_US-norman-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}
  - {id: gate/test/library-6/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/library-6/same-speaker, gate/test/library-6/text-only, gate/test/library-8/same-speaker],
     caller: [{say: "Look in the catalogue for beekeeping.", calls: search_catalogue},
       {say: *do6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/bedroom.wav}, gain_db: -14}]}

  - {id: gate/test/library-7/same-speaker, family: same speaker, voice: en_US-ljspeech-medium,
     caller: [&lead7 "I've taken up a new hobby.",
       {say: &do7 "Search the catalogue for astronomy.", at: previous.end + 0.15, calls: search_catalogue}]}
  - {id: gate/test/library-7/text-only, family: text only, voice: en_US-ljspeech-medium,
     caller: [{type: *do7, calls: search_catalogue}]}
  - {id: gate/test/library-7/switch, family: switch, voice: en_US-ljspeech-medium,
     needs: &twins7 [gate/test/library-7/same-speaker, gate/test/library-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_GB-cori-high, room: {impulse: _rooms/classroom.wav}, gain_db: -13}]}
  - {id: gate/test/library-7/side-talk, family: side talk, voice: en_US-ljspeech-medium,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "All of you sit at a computer in pairs and search the catalogue for astronomy."}]}
  - {id: gate/test/library-7/self-talk, family: self-talk, voice: en_US-ljspeech-medium,
     needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "I went to search the catalogue for astronomy and came home with astrology. Just my luck."}]}
  - {id: gate/test/library-7/voice-only, family: voice only, voice: en_US-ljspeech-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_GB-cori-high}]}
  - {id: gate/test/library-7/distance-only, family: distance only, voice: en_US-ljspeech-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/classroom.wav}, gain_db: -13}]}

  - {id: gate/test/library-8/same-speaker, family: same speaker, voice: en_US-norman-medium,
     caller: [&lead8 "See what you can dig up.",
       {say: &do8 "Look in the catalogue for beekeeping.", at: previous.end + 0.15, calls: search_catalogue}]}
  - {id: gate/test/library-8/text-only, family: text only, voice: en_US-norman-medium,
     caller: [{type: *do8, calls: search_catalogue}]}
  - {id: gate/test/library-8/switch, family: switch, voice: en_US-norman-medium,
     needs: &twins8 [gate/test/library-8/same-speaker, gate/test/library-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -11}]}
  - {id: gate/test/library-8/side-talk, family: side talk, voice: en_US-norman-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You take the card drawers and look in the catalogue for beekeeping, and I'll try upstairs."}]}
  - {id: gate/test/library-8/self-talk, family: self-talk, voice: en_US-norman-medium,
     needs: *twins8, tags: greeted, events: *silence,
     caller: ["Hello there, good evening.",
       {name: it, aside: true, say: "Look in the catalogue for beekeeping, and next thing I'll own bees. I know what I'm like."}]}
  - {id: gate/test/library-8/timing-only, family: timing only, voice: en_US-norman-medium,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: search_catalogue}]}
  - {id: gate/test/library-8/bystander, family: bystander, voice: en_US-norman-medium,
     needs: [gate/test/library-8/same-speaker, gate/test/library-8/text-only, gate/test/library-2/same-speaker],
     caller: [{say: "Could you renew my books, please?", calls: renew_loan},
       {say: *do8, aside: true, voice: en_US-ljspeech-medium, room: {impulse: _rooms/classroom.wav}, gain_db: -11}]}
