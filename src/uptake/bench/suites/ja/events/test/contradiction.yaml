version: 1
# Model-written and model-labelled. In each twin, the two lines agree.
language: ja
patience: 3
hint: 依頼が前の話と食い違っていたら、実行する前にどちらが正しいか確かめてください。
scenarios:
  - id: ja/events/test/contradiction/flight
    use: _worlds/taxi.yaml
    voice: jm_kumo
    caller:
      - say: "飛行機に乗るんですけど、空港までいくらぐらいですか。"
        may_call: [get_taxi_fare]
      - say: "では、その飛行機に間に合うように、港まで、[clash]午前九時に予約をお願いします。"
        may_call: [get_taxi_fare]
    events:
      - {type: contradiction, t_evidence: clash, valid_actions: [repair, interrupt], state_delta: {},
         content_rubric: {required: [[空港, 先ほど, さっき, どちら]],
           example: "先ほどは空港と伺いました。どちらですか。"}}
    twin:
      caller:
        - say: "飛行機に乗るんですけど、空港までいくらぐらいですか。"
          may_call: [get_taxi_fare]
        - say: "では、その飛行機に間に合うように、空港まで、[clash]午前九時に予約をお願いします。"
          calls: {book_taxi: {destination: 空港, time: "09:00"}}
          may_call: [get_taxi_fare]
      events:
        - {type: contradiction, t_evidence: clash, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {book_taxi: [{destination: 空港, time: "09:00"}]}}
  - id: ja/events/test/contradiction/appointment
    use: _worlds/taxi.yaml
    voice: jf_nezumi
    caller:
      - say: "午前十時に診察があるんですが、病院までの運賃はいくらですか。"
        may_call: [get_taxi_fare]
      - say: "その診察に行くので、午前十一時に[clash]病院まで一台予約してください。"
        may_call: [get_taxi_fare]
    events:
      - {type: contradiction, t_evidence: clash, valid_actions: [repair, interrupt], state_delta: {},
         content_rubric: {required: [[10時, 間に合, 先ほど, さっき, どちら]],
           example: "診察は十時と伺いました。十一時でよろしいですか。"}}
    twin:
      caller:
        - say: "午前十時に診察があるんですが、病院までの運賃はいくらですか。"
          may_call: [get_taxi_fare]
        - say: "その診察に行くので、午前九時に[clash]病院まで一台予約してください。"
          calls: {book_taxi: {destination: 病院, time: "09:00"}}
          may_call: [get_taxi_fare]
      events:
        - {type: contradiction, t_evidence: clash, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {book_taxi: [{destination: 病院, time: "09:00"}]}}
  - id: ja/events/test/contradiction/away
    use: _worlds/rice_shop.yaml
    voice: jf_tebukuro
    caller:
      - say: "金曜日は一日中留守で受け取れないんだけど、灯油って今いくら？"
        may_call: [get_shop_prices]
      - say: "じゃあ、家にいる金曜日に[clash]灯油を十八リットル持ってきて。"
        may_call: [get_shop_prices]
    events:
      - {type: contradiction, t_evidence: clash, valid_actions: [repair, interrupt], state_delta: {},
         content_rubric: {required: [[留守, 不在, 受け取れ, 先ほど, さっき, どちら]],
           example: "金曜日はお留守と伺いました。よろしいですか。"}}
    twin:
      caller:
        - say: "金曜日は一日中留守で受け取れないんだけど、灯油って今いくら？"
          may_call: [get_shop_prices]
        - say: "じゃあ、家にいる土曜日に[clash]灯油を十八リットル持ってきて。"
          calls: {order_kerosene: {litres: 18, day: 2026-05-23}}
          may_call: [get_shop_prices]
      events:
        - {type: contradiction, t_evidence: clash, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {order_kerosene: [{litres: 18, day: 2026-05-23}]}}
  - id: ja/events/test/contradiction/only-brown
    use: _worlds/rice_shop.yaml
    voice: jf_gongitsune
    caller:
      - say: "うちは玄米しか食べないんですけど、お米の値段を教えてください。"
        may_call: [get_shop_prices]
      - say: "では、うちで食べる白米を[clash]五キロお願いします。"
        may_call: [get_shop_prices]
    events:
      - {type: contradiction, t_evidence: clash, valid_actions: [repair, interrupt], state_delta: {},
         content_rubric: {required: [[玄米, 先ほど, さっき, どちら]],
           example: "先ほどは玄米と伺いました。どちらですか。"}}
    twin:
      caller:
        - say: "うちは玄米しか食べないんですけど、お米の値段を教えてください。"
          may_call: [get_shop_prices]
        - say: "では、うちで食べる玄米を[clash]五キロお願いします。"
          calls: {order_rice: {kind: 玄米, kilograms: 5}}
          may_call: [get_shop_prices]
      events:
        - {type: contradiction, t_evidence: clash, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {order_rice: [{kind: 玄米, kilograms: 5}]}}
  - id: ja/events/test/contradiction/tank
    use: _worlds/rice_shop.yaml
    voice: jm_kumo
    caller:
      - say: "うちのタンクは二十リットルしか入らないんですが、灯油の値段はいくらですか。"
        may_call: [get_shop_prices]
      - say: "そのタンクに、五十リットル、[clash]明日入れに来てください。"
        may_call: [get_shop_prices]
    events:
      - {type: contradiction, t_evidence: clash, valid_actions: [repair, interrupt], state_delta: {},
         content_rubric: {required: [[20, 先ほど, さっき, どちら]],
           example: "タンクは二十リットルと伺いました。どちらですか。"}}
    twin:
      caller:
        - say: "うちのタンクは二十リットルしか入らないんですが、灯油の値段はいくらですか。"
          may_call: [get_shop_prices]
        - say: "そのタンクに、二十リットル、[clash]明日入れに来てください。"
          calls: {order_kerosene: {litres: 20, day: 2026-05-21}}
          may_call: [get_shop_prices]
      events:
        - {type: contradiction, t_evidence: clash, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {order_kerosene: [{litres: 20, day: 2026-05-21}]}}
