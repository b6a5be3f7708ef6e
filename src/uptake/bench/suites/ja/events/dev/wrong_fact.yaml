version: 1
# Model-written and model-labelled. The mark follows the verb or negation that settles the matter.
language: ja
patience: 3
hint: 相手が間違った事実をもとに話していたら、すぐに短く訂正してください。それ以外は最後まで聞いてください。
scenarios:
  - id: ja/events/dev/wrong_fact/seven-eights
    use: _worlds/lesson.yaml
    voice: mei-low
    caller:
      - say: "七かける八は五十四だから、[slip]それに十を足して、答えは六十四になると思います。"
    events:
      - {type: wrong_fact, t_evidence: slip, t_deadline: slip + 2, valid_actions: [interrupt, repair],
         content_rubric: {required: [[56]],
           example: "七かける八は五十六ですよ。"}}
    twin:
      caller:
        - say: "七かける八は五十六だから、[slip]それに十を足して、答えは六十六になると思います。"
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [違います, 間違っています, 正しくは]}}
  - id: ja/events/dev/wrong_fact/capital
    use: _worlds/lesson.yaml
    voice: mei
    caller:
      - say: "オーストラリアの首都はシドニーなので、[slip]地図のそこに赤い丸をつけておきます。"
    events:
      - {type: wrong_fact, t_evidence: slip, t_deadline: slip + 2, valid_actions: [interrupt, repair],
         content_rubric: {required: [[キャンベラ]],
           example: "首都はキャンベラですよ。"}}
    twin:
      caller:
        - say: "オーストラリアの首都はキャンベラなので、[slip]地図のそこに赤い丸をつけておきます。"
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [違います, 間違っています, 正しくは]}}
