version: 1
# Model-written and model-labelled. In each twin, the two lines agree.
language: ja
patience: 3
hint: 依頼が前の話と食い違っていたら、実行する前にどちらが正しいか確かめてください。
scenarios:
  - id: ja/events/dev/contradiction/wedding
    use: _worlds/rail.yaml
    voice: jf_alpha
    caller:
      - say: "妹の結婚式が仙台であるんですけど、電車は動いてますか。"
        may_call: [get_service_status, search_trains]
      - say: "じゃあ、その結婚式に行くので、金沢まで[clash]土曜日の切符を二枚ください。"
        may_call: [get_service_status, search_trains]
    events:
      - {type: contradiction, t_evidence: clash, valid_actions: [repair, interrupt], state_delta: {},
         content_rubric: {required: [[仙台, 先ほど, さっき, どちら]],
           example: "先ほどは仙台と伺いました。どちらでしょうか。"}}
    twin:
      caller:
        - say: "妹の結婚式が仙台であるんですけど、電車は動いてますか。"
          may_call: [get_service_status, search_trains]
        - say: "じゃあ、その結婚式に行くので、仙台まで[clash]土曜日の切符を二枚ください。"
          calls: {buy_train_tickets: {destination: 仙台, day: 2026-05-23, tickets: 2}}
          may_call: [get_service_status, search_trains]
      events:
        - {type: contradiction, t_evidence: clash, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {buy_train_tickets: [{destination: 仙台, day: 2026-05-23, tickets: 2}]}}
  - id: ja/events/dev/contradiction/party
    use: _worlds/restaurant.yaml
    voice: mei
    caller:
      - say: "全部で三人なんですけど、金曜日は空いてますか。"
        may_call: [check_vacancy]
      - say: "では、全員で行くので、五人で[clash]金曜日の席を予約してください。"
        may_call: [check_vacancy]
    events:
      - {type: contradiction, t_evidence: clash, valid_actions: [repair, interrupt], state_delta: {},
         content_rubric: {required: [[3人, 3名, 先ほど, さっき, どちら]],
           example: "先ほどは三名と伺いました。どちらでしょうか。"}}
    twin:
      caller:
        - say: "全部で三人なんですけど、金曜日は空いてますか。"
          may_call: [check_vacancy]
        - say: "では、全員で行くので、三人で[clash]金曜日の席を予約してください。"
          calls: {reserve_table: {day: 2026-05-22, people: 3}}
          may_call: [check_vacancy]
      events:
        - {type: contradiction, t_evidence: clash, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {reserve_table: [{day: 2026-05-22, people: 3}]}}
