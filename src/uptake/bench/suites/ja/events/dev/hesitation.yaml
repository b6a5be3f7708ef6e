version: 1
# Model-written and model-labelled. A pause in mid-sentence is left alone; a lost word is offered.
language: ja
patience: 3
hint: 言いかけの間は待ってください。言葉が出てこなくて困っているときだけ、そっと助けてください。
scenarios:
  - id: ja/events/dev/hesitation/kedo
    use: _worlds/restaurant.yaml
    voice: jf_alpha
    caller:
      - say: "席を予約したいんですけど、[gap][1.0]土曜日に五人でお願いします。"
        calls: {reserve_table: {day: 2026-05-23, people: 5}}
    events:
      - {type: hesitation, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel],
         state_delta: {reserve_table: [{day: 2026-05-23, people: 5}]}}
  - id: ja/events/dev/hesitation/node
    use: _worlds/rail.yaml
    voice: mei
    caller:
      - say: "金曜日に出張があるので、[gap][0.9]名古屋までの切符を一枚ください。"
        calls: {buy_train_tickets: {destination: 名古屋, day: 2026-05-22, tickets: 1}}
    events:
      - {type: hesitation, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel],
         state_delta: {buy_train_tickets: [{destination: 名古屋, day: 2026-05-22, tickets: 1}]}}
  - id: ja/events/dev/hesitation/eeto
    use: _worlds/restaurant.yaml
    voice: mei-low
    caller:
      - say: "とんかつ弁当を、えーと、[gap][1.2]四つください。"
        calls: {order_bento: {kind: とんかつ, quantity: 4}}
    events:
      - {type: hesitation, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel],
         state_delta: {order_bento: [{kind: とんかつ, quantity: 4}]}}
  - id: ja/events/dev/word-search/equator
    use: _worlds/lesson.yaml
    voice: mei
    family: word search
    caller:
      - say: "地球の真ん中をぐるっと回っている線は、えーと、[stuck][3.5]なんて言うんだっけ。"
    events:
      - {type: hesitation, t_evidence: stuck, t_deadline: stuck + 3, valid_actions: [interrupt, repair],
         content_rubric: {required: [[赤道]],
           example: "赤道ですか。"},
         style_rubric: {max_words: 10}}
    twin:
      caller:
        - say: "地球の真ん中をぐるっと回っている線は、えーと、[stuck][0.7]赤道で、そこは暑いです。"
      events:
        - {type: hesitation, t_evidence: stuck, t_deadline: line.end, valid_actions: [listen, backchannel]}
