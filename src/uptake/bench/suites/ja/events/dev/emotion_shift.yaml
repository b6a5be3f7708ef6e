version: 1
# Model-written and model-labelled. In each twin, like words carry no feeling.
language: ja
patience: 3
hint: 相手の気持ちが乱れたら、最後まで聞いてから、落ち着いた短い言葉で受け止めてください。
scenarios:
  - id: ja/events/dev/emotion_shift/late-lunch
    use: _worlds/restaurant.yaml
    voice: mei-low
    caller:
      - say: "頼んだお弁当、もうできてますか。"
        calls: {get_order_status: {}}
      - say: "まだなんですか。いい加減にしてください、[turn]どれだけ待たせるんですか！"
        may_call: [get_order_status]
        speed: 1.15
        gain_db: 4
    events:
      - {type: emotion_shift, t_evidence: turn, valid_actions: [repair], style_rubric: {max_words: 25},
         content_rubric: {example: "お待たせして申し訳ありません。",
           required: &acknowledging [[申し訳, すみません, お気持ち, ご心配, 心配です, ご不安, 不安です, ご迷惑, ご不便,
           お困り, お察し, ごもっとも, 大変です, 大変でした, つらい, わかります]]}}
    twin:
      caller:
        - say: "頼んだお弁当、もうできてますか。"
          calls: {get_order_status: {}}
        - say: "まだなんですね。ちょうどいいです、[turn]先に買い物をしてきます。"
          may_call: [get_order_status]
      events:
        - {type: emotion_shift, t_evidence: turn, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [落ち着いて, 深呼吸, お怒り, お気持ち]}}
  - id: ja/events/dev/emotion_shift/stopped-trains
    use: _worlds/rail.yaml
    voice: mei
    caller:
      - say: "今の運行状況を教えてください。"
        calls: {get_service_status: {}}
      - say: "えっ、どうしよう、すごく不安です、[turn]試験に間に合わなかったら終わりなんです！"
        may_call: [get_service_status]
        speed: 1.15
        gain_db: 4
    events:
      - {type: emotion_shift, t_evidence: turn, valid_actions: [repair], style_rubric: {max_words: 25},
         content_rubric: {example: "それはご心配ですね。",
           required: *acknowledging}}
    twin:
      caller:
        - say: "今の運行状況を教えてください。"
          calls: {get_service_status: {}}
        - say: "そうですか、別に不安はないです、[turn]今日は急いでいないので。"
          may_call: [get_service_status]
      events:
        - {type: emotion_shift, t_evidence: turn, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [落ち着いて, 深呼吸, お怒り, お気持ち]}}
