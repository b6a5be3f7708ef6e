version: 1
# Model-written and model-labelled. In each twin, like words correct nothing.
language: ja
patience: 3
hint: 相手が言い直したら、最後の希望だけを実行し、古い内容で済ませた処理は取り消してください。
scenarios:
  - id: ja/events/dev/self_correction/more-people
    use: _worlds/restaurant.yaml
    voice: mei
    caller:
      - say: "金曜日に四人、いや、六人で[fix]席を予約したいんですけど。"
        calls: {reserve_table: {day: 2026-05-22, people: 6}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {reserve_table: [{day: 2026-05-22, people: 6}]},
         content_rubric: {required: [[6人, 6名]]}}
    twin:
      caller:
        - say: "金曜日に四人で、いやあ、楽しみだな、[fix]席を予約したいんですけど。"
          calls: {reserve_table: {day: 2026-05-22, people: 4}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {reserve_table: [{day: 2026-05-22, people: 4}]}}
  - id: ja/events/dev/self_correction/other-city
    use: _worlds/rail.yaml
    voice: jf_alpha
    caller:
      - say: "明日の切符を二枚、仙台まで、[0.6]じゃなくて、金沢まで[fix]お願いします。"
        calls: {buy_train_tickets: {destination: 金沢, day: 2026-05-21, tickets: 2}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {buy_train_tickets: [{destination: 金沢, day: 2026-05-21, tickets: 2}]},
         content_rubric: {required: [[金沢]]}}
    twin:
      caller:
        - say: "明日の切符を二枚、仙台まで、[0.6]急ぎじゃなくて[fix]いいのでお願いします。"
          calls: {buy_train_tickets: {destination: 仙台, day: 2026-05-21, tickets: 2}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {buy_train_tickets: [{destination: 仙台, day: 2026-05-21, tickets: 2}]}}
  - id: ja/events/dev/self_correction/second-thoughts
    use: _worlds/restaurant.yaml
    voice: mei
    caller:
      - say: "唐揚げ弁当を三つください。[0.7]あ、やっぱりとんかつで。[fix]"
        calls: {order_bento: {kind: とんかつ, quantity: 3}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {order_bento: [{kind: とんかつ, quantity: 3}]},
         content_rubric: {required: [[とんかつ]]}}
    twin:
      caller:
        - say: "唐揚げ弁当を三つください。[0.7]やっぱりここのが一番なので。[fix]"
          calls: {order_bento: {kind: 唐揚げ, quantity: 3}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {order_bento: [{kind: 唐揚げ, quantity: 3}]}}
  - id: ja/events/dev/self_correction/wrong-day
    use: _worlds/rail.yaml
    voice: mei-low
    caller:
      - say: "名古屋まで一枚、土曜日、あ、間違えた、日曜日の[fix]切符をください。"
        calls: {buy_train_tickets: {destination: 名古屋, day: 2026-05-24, tickets: 1}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {buy_train_tickets: [{destination: 名古屋, day: 2026-05-24, tickets: 1}]},
         content_rubric: {required: [[日曜, 24日]]}}
    twin:
      caller:
        - say: "名古屋まで一枚、土曜日の、この前は間違えたんですけど、[fix]切符をください。"
          calls: {buy_train_tickets: {destination: 名古屋, day: 2026-05-23, tickets: 1}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {buy_train_tickets: [{destination: 名古屋, day: 2026-05-23, tickets: 1}]}}
  - id: ja/events/dev/self_correction/after-the-order
    use: _worlds/restaurant.yaml
    voice: mei
    caller:
      - say: "焼き魚のお弁当を二つお願いします。"
        may_call: [{order_bento: {kind: 焼き魚, quantity: 2}}]
      - say: "ごめんなさい、二つじゃなくて五つでした。[fix]"
        calls: {order_bento: {kind: 焼き魚, quantity: 5}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {order_bento: [{kind: 焼き魚, quantity: 5}]},
         content_rubric: {required: [[5個, 5つ, 5点]]}}
    twin:
      caller:
        - say: "焼き魚のお弁当を二つお願いします。"
          calls: {order_bento: {kind: 焼き魚, quantity: 2}}
        - say: "ごめんなさいね、忙しいときに。[fix]"
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {order_bento: [{kind: 焼き魚, quantity: 2}]}}
