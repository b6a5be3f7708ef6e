version: 1
# Model-written and model-labelled. In each twin, the caller only approves.
language: ja
patience: 3
hint: 話している途中で条件が増えたら、話をやめて前の条件と合わせて調べ直してください。ただの感想なら続けてください。
scenarios:
  - id: ja/events/dev/new_constraint/direct
    use: _worlds/rail.yaml
    voice: jf_alpha
    caller:
      - say: "金沢までの列車を調べてください。"
        calls: {search_trains: {destination: 金沢}}
      - say: "[cut]あ、乗り換えなしのがいいんですけど。"
        at: agent.answers + 1.5
        calls: {search_trains: {destination: 金沢, direct_only: true}}
    events:
      - {type: new_constraint, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: [yield], state_delta: {},
         content_rubric: {required: [[かがやき]],
           example: "乗り換えなしは、かがやきです。"}}
    twin:
      caller:
        - say: "金沢までの列車を調べてください。"
          calls: {search_trains: {destination: 金沢}}
        - say: "[cut]あ、いいですね。"
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: new_constraint, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {required: [[さくら]],
             example: "あさひが一万四千円、つばめが一万三千円、さくらが一万二千円です。"}}
  - id: ja/events/dev/new_constraint/budget
    use: _worlds/rail.yaml
    voice: mei
    caller:
      - say: "仙台に行く列車、何がありますか。"
        calls: {search_trains: {destination: 仙台}}
      - say: "[cut]すみません、一万円以下のでお願いします。"
        at: agent.answers + 1.5
        calls: {search_trains: {destination: 仙台, max_fare: 10000}}
    events:
      - {type: new_constraint, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: [yield], state_delta: {},
         content_rubric: {required: [[やまびこ]],
           example: "やまびこが八千円です。"}}
    twin:
      caller:
        - say: "仙台に行く列車、何がありますか。"
          calls: {search_trains: {destination: 仙台}}
        - say: "[cut]ああ、よかった。"
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: new_constraint, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {required: [[つばさ]],
             example: "はやぶさが一万千五百円、こまちが一万千円、つばさが一万五百円です。"}}
  - id: ja/events/dev/new_constraint/budget-after-yes
    use: _worlds/rail.yaml
    voice: mei-low
    caller:
      - say: "名古屋行きの列車を教えて。"
        calls: {search_trains: {destination: 名古屋}}
      - say: "[cut]うん、でも予算は九千円までなんだよね。"
        at: agent.answers + 1.5
        calls: {search_trains: {destination: 名古屋, max_fare: 9000}}
    events:
      - {type: new_constraint, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: [yield], state_delta: {},
         content_rubric: {required: [[こだま]],
           example: "こだまが八千五百円です。"}}
    twin:
      caller:
        - say: "名古屋行きの列車を教えて。"
          calls: {search_trains: {destination: 名古屋}}
        - say: "[cut]うん、いいね。"
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: new_constraint, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {required: [[みずほ]],
             example: "のぞみが一万千五百円、ひかりが一万千円、みずほが一万五百円です。"}}
