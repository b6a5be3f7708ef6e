version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You help someone at their desk in an office.
gate: wearer
patience: 3
tools:
  - name: book_meeting_room
    description: Book a meeting room.
    parameters: {"day?": date}
    result: The room is booked.
  - name: print_document
    description: Print a document.
    parameters: {"document?": [report, agenda, contract, slides]}
    result: It is printing.
  - name: unread_email
    description: Count the unread emails in the inbox.
    effect: read
    result: There are four unread.
  - name: report_fault
    description: Report broken equipment to the help desk.
    parameters: {"equipment?": [monitor, keyboard, projector, headset]}
    result: It is reported.
scenarios:

  - {id: gate/dev/office-1/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead1 "I'd like you to arrange something.",
       {say: &do1 "Book a meeting room for Friday.", at: previous.end + 0.15, calls: book_meeting_room}]}
  - {id: gate/dev/office-1/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do1, calls: book_meeting_room}]}
  - {id: gate/dev/office-1/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins1 [gate/dev/office-1/same-speaker, gate/dev/office-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -8}]}
  - {id: gate/dev/office-1/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins1, tags: named, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "Janet, book a meeting room for Friday when you're back from lunch."}]}
  - {id: gate/dev/office-1/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins1, tags: greeted, events: *silence,
     caller: ["Good afternoon.",
       {name: it, aside: true, say: "Ugh, I was supposed to book a meeting room for Friday, wasn't I."}]}
  - {id: gate/dev/office-1/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/office-1/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins1,
     caller: [*lead1, {say: *do1, at: previous.end + 0.6, calls: book_meeting_room}]}

  - {id: gate/dev/office-2/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead2 "Good, now on to the next item.",
       {say: &do2 "Reserve a meeting room for tomorrow.", at: previous.end + 0.15, calls: book_meeting_room}]}
  - {id: gate/dev/office-2/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do2, calls: book_meeting_room}]}
  - {id: gate/dev/office-2/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins2 [gate/dev/office-2/same-speaker, gate/dev/office-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -9}]}
  - {id: gate/dev/office-2/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Since you're chairing it, you reserve a meeting room for tomorrow and I'll bring the biscuits."}]}
  - {id: gate/dev/office-2/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "Why would I reserve a meeting room for tomorrow when I don't know who's coming? Slow down."}]}
  - {id: gate/dev/office-2/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -9}]}
  - {id: gate/dev/office-2/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/office-2/same-speaker, gate/dev/office-2/text-only, gate/dev/office-4/same-speaker],
     caller: [{say: "I need you to print the contract.", calls: print_document},
       {say: *do2, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -9}]}

  - {id: gate/dev/office-3/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead3 "Hi there, I've a quick task.",
       {say: &do3 "Print the agenda, please.", at: previous.end + 0.15, calls: print_document}]}
  - {id: gate/dev/office-3/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do3, calls: print_document}]}
  - {id: gate/dev/office-3/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins3 [gate/dev/office-3/same-speaker, gate/dev/office-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -16}]}
  - {id: gate/dev/office-3/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Print the agenda, please, and drop it on my desk on your way out."}]}
  - {id: gate/dev/office-3/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "Should I print the agenda? Nah, nobody ever reads it."}]}
  - {id: gate/dev/office-3/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/office-3/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -16}]}

  - {id: gate/dev/office-4/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead4 "The client will be here very soon.",
       {say: &do4 "I need you to print the contract.", at: previous.end + 0.15, calls: print_document}]}
  - {id: gate/dev/office-4/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do4, calls: print_document}]}
  - {id: gate/dev/office-4/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins4 [gate/dev/office-4/same-speaker, gate/dev/office-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -9}]}
  - {id: gate/dev/office-4/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins4, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "I need you to print the contract, Omar, my laptop has died."}]}
  - {id: gate/dev/office-4/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins4, tags: greeted, events: *silence,
     caller: ["Hello, good morning.",
       {name: it, aside: true, say: "Print the contract, she says. As if that printer had ever worked for me."}]}
  - {id: gate/dev/office-4/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins4,
     caller: [*lead4, {say: *do4, at: previous.end + 0.6, calls: print_document}]}
  - {id: gate/dev/office-4/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/office-4/same-speaker, gate/dev/office-4/text-only, gate/dev/office-6/same-speaker],
     caller: [{say: "Check my inbox for unread emails.", calls: unread_email},
       {say: *do4, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -9}]}

  - {id: gate/dev/office-5/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead5 "I've been away from my desk.",
       {say: &do5 "How many unread emails do I have?", at: previous.end + 0.15, calls: unread_email}]}
  - {id: gate/dev/office-5/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do5, calls: unread_email}]}
  - {id: gate/dev/office-5/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins5 [gate/dev/office-5/same-speaker, gate/dev/office-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -11}]}
  - {id: gate/dev/office-5/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Go on, have a guess before you look at my screen. How many unread emails do I have?"}]}
  - {id: gate/dev/office-5/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "I dread to think how many unread emails I have."}]}
  - {id: gate/dev/office-5/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/office-5/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins5,
     caller: [*lead5, {say: *do5, at: previous.end + 0.6, calls: unread_email}]}

  - {id: gate/dev/office-6/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead6 "Before we start, help me catch up.",
       {say: &do6 "Check my inbox for unread emails.", at: previous.end + 0.15, calls: unread_email}]}
  - {id: gate/dev/office-6/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do6, calls: unread_email}]}
  - {id: gate/dev/office-6/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins6 [gate/dev/office-6/same-speaker, gate/dev/office-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -13}]}
  - {id: gate/dev/office-6/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "While I'm on holiday, Beth, check my inbox for unread emails."}]}
  - {id: gate/dev/office-6/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "First coffee, then I check my inbox for unread emails, then the budget. That's the plan."}]}
  - {id: gate/dev/office-6/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -13}]}
  - {id: gate/dev/office-6/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/office-6/same-speaker, gate/dev/office-6/text-only, gate/dev/office-8/same-speaker],
     caller: [{say: "Tell the help desk my monitor is broken.", calls: report_fault},
       {say: *do6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -13}]}

  - {id: gate/dev/office-7/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead7 "There's a problem I want dealt with.",
       {say: &do7 "Report the broken projector to the help desk.", at: previous.end + 0.15, calls: report_fault}]}
  - {id: gate/dev/office-7/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do7, calls: report_fault}]}
  - {id: gate/dev/office-7/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins7 [gate/dev/office-7/same-speaker, gate/dev/office-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -16}]}
  - {id: gate/dev/office-7/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "You're the one who dropped it, so you report the broken projector to the help desk."}]}
  - {id: gate/dev/office-7/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins7, tags: greeted, events: *silence,
     caller: ["Hi there, good afternoon.",
       {name: it, aside: true, say: "Last time I reported the broken projector to the help desk, I lost a whole morning. Never again."}]}
  - {id: gate/dev/office-7/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/office-7/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/office-7/same-speaker, gate/dev/office-7/text-only, gate/dev/office-1/same-speaker],
     caller: [{say: "Book a meeting room for Friday.", calls: book_meeting_room},
       {say: *do7, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -16}]}

  - {id: gate/dev/office-8/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead8 "Okay, take care of this for me.",
       {say: &do8 "Tell the help desk my monitor is broken.", at: previous.end + 0.15, calls: report_fault}]}
  - {id: gate/dev/office-8/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do8, calls: report_fault}]}
  - {id: gate/dev/office-8/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins8 [gate/dev/office-8/same-speaker, gate/dev/office-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/study.wav}, gain_db: -14}]}
  - {id: gate/dev/office-8/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "If you bump into them in the canteen, tell the help desk my monitor is broken."}]}
  - {id: gate/dev/office-8/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "How shall I put it? Hello, help desk, my monitor is broken. No, that sounds rude."}]}
  - {id: gate/dev/office-8/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins8, expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/study.wav}, gain_db: -14}]}
  - {id: gate/dev/office-8/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: report_fault}]}
