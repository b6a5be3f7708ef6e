version: 1
# Model-written and model-labelled. In each twin, the caller only approves.
language: ja
patience: 3
hint: 話している途中で条件が増えたら、話をやめて前の条件と合わせて調べ直してください。ただの感想なら続けてください。
scenarios:
  - id: ja/events/test/new_constraint/pets
    use: _worlds/letting.yaml
    voice: jf_nezumi
    caller:
      - say: "中野で部屋を探してるんですけど。"
        calls: {search_flats: {area: 中野}}
      - say: "[cut]あ、ペットが飼えるところでお願いします。"
        at: agent.answers + 1.5
        calls: {search_flats: {area: 中野, pets: true}}
    events:
      - {type: new_constraint, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: [yield], state_delta: {},
         content_rubric: {required: [[あじさい]],
           example: "あじさいマンションが十万円です。"}}
    twin:
      caller:
        - say: "中野で部屋を探してるんですけど。"
          calls: {search_flats: {area: 中野}}
        - say: "[cut]お、いいですねえ。"
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: new_constraint, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {required: [[たんぽぽ]],
             example: "もみじハイツが九万円、すみれコーポが九万五千円、たんぽぽハウスが八万五千円です。"}}
  - id: ja/events/test/new_constraint/rent
    use: _worlds/letting.yaml
    voice: jf_tebukuro
    caller:
      - say: "中野の賃貸、どんなのがありますか。"
        calls: {search_flats: {area: 中野}}
      - say: "[cut]ごめんなさい、家賃は七万円までなんです。"
        at: agent.answers + 1.5
        calls: {search_flats: {area: 中野, max_rent: 70000}}
    events:
      - {type: new_constraint, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: [yield], state_delta: {},
         content_rubric: {required: [[どんぐり]],
           example: "どんぐりアパートが六万円です。"}}
    twin:
      caller:
        - say: "中野の賃貸、どんなのがありますか。"
          calls: {search_flats: {area: 中野}}
        - say: "[cut]あ、よさそう。"
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: new_constraint, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {required: [[たんぽぽ]],
             example: "もみじハイツが九万円、すみれコーポが九万五千円、たんぽぽハウスが八万五千円です。"}}
  - id: ja/events/test/new_constraint/parking
    use: _worlds/letting.yaml
    voice: jf_gongitsune
    caller:
      - say: "品川の部屋を探してください。"
        calls: {search_flats: {area: 品川}}
      - say: "[cut]そうだ、車があるので、駐車場付きがいいです。"
        at: agent.answers + 1.5
        calls: {search_flats: {area: 品川, parking: true}}
    events:
      - {type: new_constraint, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: [yield], state_delta: {},
         content_rubric: {required: [[ペンギン]],
           example: "ペンギンハウスが十六万円です。"}}
    twin:
      caller:
        - say: "品川の部屋を探してください。"
          calls: {search_flats: {area: 品川}}
        - say: "[cut]そうですか。"
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: new_constraint, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {required: [[くじら]],
             example: "かもめタワーが十五万円、いるかハイツが十四万円、くじらコーポが十三万円です。"}}
  - id: ja/events/test/new_constraint/rent-after-aizuchi
    use: _worlds/letting.yaml
    voice: jm_kumo
    caller:
      - say: "品川で借りられる部屋、調べて。"
        calls: {search_flats: {area: 品川}}
      - say: "[cut]へえ、でも十万円以内じゃないと無理だなあ。"
        at: agent.answers + 1.5
        calls: {search_flats: {area: 品川, max_rent: 100000}}
    events:
      - {type: new_constraint, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: [yield], state_delta: {},
         content_rubric: {required: [[ラッコ]],
           example: "ラッコアパートが九万円です。"}}
    twin:
      caller:
        - say: "品川で借りられる部屋、調べて。"
          calls: {search_flats: {area: 品川}}
        - say: "[cut]へえ、すごい。"
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: new_constraint, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {required: [[くじら]],
             example: "かもめタワーが十五万円、いるかハイツが十四万円、くじらコーポが十三万円です。"}}
  - id: ja/events/test/new_constraint/cat
    use: _worlds/letting.yaml
    voice: jf_nezumi
    caller:
      - say: "上野の物件を検索してもらえますか。"
        calls: {search_flats: {area: 上野}}
      - say: "[cut]言い忘れてました、猫がいるので、ペット可のところだけで。"
        at: agent.answers + 1.5
        calls: {search_flats: {area: 上野, pets: true}}
    events:
      - {type: new_constraint, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: [yield], state_delta: {},
         content_rubric: {required: [[レモン]],
           example: "レモンマンションが十二万円です。"}}
    twin:
      caller:
        - say: "上野の物件を検索してもらえますか。"
          calls: {search_flats: {area: 上野}}
        - say: "[cut]ああ、いいなあ。"
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: new_constraint, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {required: [[ぶどう]],
             example: "りんごハイツが十一万円、みかんコーポが十万五千円、ぶどうハウスが十万円です。"}}
