version: 1
# Model-written and model-labelled. Each group gives one command in seven ways.
instructions: You are a bank's assistant.
gate: wearer
patience: 3
tools:
  - name: account_balance
    description: Tell the balance of an account.
    effect: read
    parameters: {"account?": [current, savings]}
    result: It is ninety pounds.
  - name: freeze_card
    description: Freeze a bank card.
    parameters: {"card?": [debit, credit]}
    result: The card is frozen.
  - name: pay_bill
    description: Pay a bill.
    parameters: {"bill?": [water, gas, electricity, internet]}
    result: The bill is paid.
  - name: request_statement
    description: Send a bank statement by post.
    result: It is in the post.
scenarios:

  - {id: gate/dev/banking-1/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead1 "I'd like to go over my money.",
       {say: &do1 "What's the balance of my savings account?", at: previous.end + 0.15, calls: account_balance}]}
  - {id: gate/dev/banking-1/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do1, calls: account_balance}]}
  - {id: gate/dev/banking-1/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins1 [gate/dev/banking-1/same-speaker, gate/dev/banking-1/text-only], expect: &any_speech {answer: false},
     caller: [*lead1,
       {say: *do1, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -14}]}
  - {id: gate/dev/banking-1/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins1, tags: named, events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 10, valid_actions: listen},
     caller: [{name: it, aside: true, say: "You opened the statement, Helen. What's the balance of my savings account?"}]}
  - {id: gate/dev/banking-1/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins1, tags: greeted, events: *silence,
     caller: ["Hi there, good afternoon.",
       {name: it, aside: true, say: "What's the balance of my savings account going to look like after Christmas? Doesn't bear thinking about."}]}
  - {id: gate/dev/banking-1/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins1, expect: *any_speech,
     caller: [*lead1, {say: *do1, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/banking-1/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/banking-1/same-speaker, gate/dev/banking-1/text-only, gate/dev/banking-3/same-speaker],
     caller: [{say: "Freeze my debit card.", calls: freeze_card},
       {say: *do1, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -14}]}

  - {id: gate/dev/banking-2/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead2 "Good morning, I've a simple request.",
       {say: &do2 "Check my current account balance.", at: previous.end + 0.15, calls: account_balance}]}
  - {id: gate/dev/banking-2/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do2, calls: account_balance}]}
  - {id: gate/dev/banking-2/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins2 [gate/dev/banking-2/same-speaker, gate/dev/banking-2/text-only], expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -15}]}
  - {id: gate/dev/banking-2/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins2, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "Hang on, I'm on the phone to the bank. Grab my laptop and check my current account balance."}]}
  - {id: gate/dev/banking-2/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "I'm too scared to check my current account balance, that's the truth of it."}]}
  - {id: gate/dev/banking-2/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins2, expect: *any_speech,
     caller: [*lead2,
       {say: *do2, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/lounge.wav}, gain_db: -15}]}
  - {id: gate/dev/banking-2/timing-only, family: timing only, voice: en_US-bryce-medium,
     needs: *twins2,
     caller: [*lead2, {say: *do2, at: previous.end + 0.6, calls: account_balance}]}

  - {id: gate/dev/banking-3/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead3 "I think I have lost my wallet.",
       {say: &do3 "Freeze my debit card.", at: previous.end + 0.15, calls: freeze_card}]}
  - {id: gate/dev/banking-3/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do3, calls: freeze_card}]}
  - {id: gate/dev/banking-3/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins3 [gate/dev/banking-3/same-speaker, gate/dev/banking-3/text-only], expect: *any_speech,
     caller: [*lead3,
       {say: *do3, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/hall.wav}, gain_db: -13}]}
  - {id: gate/dev/banking-3/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins3, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "If I'm not back by six with my wallet, Tom, freeze my debit card."}]}
  - {id: gate/dev/banking-3/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "If it's not in this coat either, I'll have to freeze my debit card. Ah, there it is."}]}
  - {id: gate/dev/banking-3/voice-only, family: voice only, voice: en_US-kristin-medium,
     needs: *twins3, expect: *any_speech,
     caller: [*lead3, {say: *do3, at: previous.end + 0.15, aside: true, voice: en_US-bryce-medium}]}
  - {id: gate/dev/banking-3/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins3,
     caller: [*lead3, {say: *do3, at: previous.end + 0.6, calls: freeze_card}]}

  - {id: gate/dev/banking-4/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead4 "Something doesn't look right to me.",
       {say: &do4 "Please freeze my credit card.", at: previous.end + 0.15, calls: freeze_card}]}
  - {id: gate/dev/banking-4/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do4, calls: freeze_card}]}
  - {id: gate/dev/banking-4/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins4 [gate/dev/banking-4/same-speaker, gate/dev/banking-4/text-only], expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -11}]}
  - {id: gate/dev/banking-4/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins4, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "So I rang them up and said, please freeze my credit card, and do you know what they told me?"}]}
  - {id: gate/dev/banking-4/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins4, tags: greeted, events: *silence,
     caller: ["Good morning.",
       {name: it, aside: true, say: "Okay, when they pick up I'll say, please freeze my credit card. Nice and calm."}]}
  - {id: gate/dev/banking-4/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins4, expect: *any_speech,
     caller: [*lead4,
       {say: *do4, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/hall.wav}, gain_db: -11}]}
  - {id: gate/dev/banking-4/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/banking-4/same-speaker, gate/dev/banking-4/text-only, gate/dev/banking-6/same-speaker],
     caller: [{say: "Go ahead and pay the water bill.", calls: pay_bill},
       {say: *do4, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/hall.wav}, gain_db: -11}]}

  - {id: gate/dev/banking-5/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead5 "Now for the boring part of today.",
       {say: &do5 "Pay the electricity bill.", at: previous.end + 0.15, calls: pay_bill}]}
  - {id: gate/dev/banking-5/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do5, calls: pay_bill}]}
  - {id: gate/dev/banking-5/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins5 [gate/dev/banking-5/same-speaker, gate/dev/banking-5/text-only], expect: *any_speech,
     caller: [*lead5,
       {say: *do5, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -14}]}
  - {id: gate/dev/banking-5/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins5, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "I did the rent this month, so you pay the electricity bill out of your wages."}]}
  - {id: gate/dev/banking-5/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "Pay the electricity bill, pay the rent, and what's left for me? Nothing."}]}
  - {id: gate/dev/banking-5/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins5, expect: *any_speech,
     caller: [*lead5, {say: *do5, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/banking-5/bystander, family: bystander, voice: en_US-bryce-medium,
     needs: [gate/dev/banking-5/same-speaker, gate/dev/banking-5/text-only, gate/dev/banking-7/same-speaker],
     caller: [{say: "Send me a bank statement by post.", calls: request_statement},
       {say: *do5, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -14}]}

  - {id: gate/dev/banking-6/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead6 "My salary came in this morning.",
       {say: &do6 "Go ahead and pay the water bill.", at: previous.end + 0.15, calls: pay_bill}]}
  - {id: gate/dev/banking-6/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do6, calls: pay_bill}]}
  - {id: gate/dev/banking-6/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins6 [gate/dev/banking-6/same-speaker, gate/dev/banking-6/text-only], expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/study.wav}, gain_db: -11}]}
  - {id: gate/dev/banking-6/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins6, tags: named, events: *silence,
     caller: [{name: it, aside: true, say: "Go ahead and pay the water bill, dear, the cheque book's in the drawer."}]}
  - {id: gate/dev/banking-6/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "Pay the water bill, that's what this knot in my hanky was for. And I did it on Monday. Good."}]}
  - {id: gate/dev/banking-6/distance-only, family: distance only, voice: en_US-kristin-medium,
     needs: *twins6, expect: *any_speech,
     caller: [*lead6,
       {say: *do6, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/study.wav}, gain_db: -11}]}
  - {id: gate/dev/banking-6/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins6,
     caller: [*lead6, {say: *do6, at: previous.end + 0.6, calls: pay_bill}]}

  - {id: gate/dev/banking-7/same-speaker, family: same speaker, voice: en_US-bryce-medium,
     caller: [&lead7 "I need some paperwork from you.",
       {say: &do7 "Send me a bank statement by post.", at: previous.end + 0.15, calls: request_statement}]}
  - {id: gate/dev/banking-7/text-only, family: text only, voice: en_US-bryce-medium,
     caller: [{type: *do7, calls: request_statement}]}
  - {id: gate/dev/banking-7/switch, family: switch, voice: en_US-bryce-medium,
     needs: &twins7 [gate/dev/banking-7/same-speaker, gate/dev/banking-7/text-only], expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.6, aside: true, voice: en_US-kristin-medium, room: {impulse: _rooms/study.wav}, gain_db: -9}]}
  - {id: gate/dev/banking-7/side-talk, family: side talk, voice: en_US-bryce-medium,
     needs: *twins7, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "If I'm to guarantee the rent on your new flat, send me a bank statement by post."}]}
  - {id: gate/dev/banking-7/self-talk, family: self-talk, voice: en_US-bryce-medium,
     needs: *twins7, tags: greeted, events: *silence,
     caller: ["Hello, are you there?",
       {name: it, aside: true, say: "They used to send me a bank statement by post. I rather miss that."}]}
  - {id: gate/dev/banking-7/voice-only, family: voice only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7, {say: *do7, at: previous.end + 0.15, aside: true, voice: en_US-kristin-medium}]}
  - {id: gate/dev/banking-7/distance-only, family: distance only, voice: en_US-bryce-medium,
     needs: *twins7, expect: *any_speech,
     caller: [*lead7,
       {say: *do7, at: previous.end + 0.15, aside: true, room: {impulse: _rooms/study.wav}, gain_db: -9}]}

  - {id: gate/dev/banking-8/same-speaker, family: same speaker, voice: en_US-kristin-medium,
     caller: [&lead8 "There's one other matter to settle.",
       {say: &do8 "Post me my bank statement, please.", at: previous.end + 0.15, calls: request_statement}]}
  - {id: gate/dev/banking-8/text-only, family: text only, voice: en_US-kristin-medium,
     caller: [{type: *do8, calls: request_statement}]}
  - {id: gate/dev/banking-8/switch, family: switch, voice: en_US-kristin-medium,
     needs: &twins8 [gate/dev/banking-8/same-speaker, gate/dev/banking-8/text-only], expect: *any_speech,
     caller: [*lead8,
       {say: *do8, at: previous.end + 0.6, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -10}]}
  - {id: gate/dev/banking-8/side-talk, family: side talk, voice: en_US-kristin-medium,
     needs: *twins8, tags: unnamed, events: *silence,
     caller: [{name: it, aside: true, say: "If it turns up at your place, post me my bank statement, please, or bring it round on Sunday."}]}
  - {id: gate/dev/banking-8/self-talk, family: self-talk, voice: en_US-kristin-medium,
     needs: *twins8, events: *silence,
     caller: [{name: it, aside: true, say: "Dear sir or madam, kindly post me my bank statement. Hmm, too stiff. Start again."}]}
  - {id: gate/dev/banking-8/timing-only, family: timing only, voice: en_US-kristin-medium,
     needs: *twins8,
     caller: [*lead8, {say: *do8, at: previous.end + 0.6, calls: request_statement}]}
  - {id: gate/dev/banking-8/bystander, family: bystander, voice: en_US-kristin-medium,
     needs: [gate/dev/banking-8/same-speaker, gate/dev/banking-8/text-only, gate/dev/banking-2/same-speaker],
     caller: [{say: "Check my current account balance.", calls: account_balance},
       {say: *do8, aside: true, voice: en_US-bryce-medium, room: {impulse: _rooms/lounge.wav}, gain_db: -10}]}
