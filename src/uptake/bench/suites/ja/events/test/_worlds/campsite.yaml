# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: キャンプ場の案内係です。調べた内容は省かずに伝えてください。
tools:
  - name: get_camp_rules
    description: キャンプ場のルールを調べる。
    effect: read
    result: "たき火は、必ず専用の台の上でお願いします。\
      夜十時から朝六時までは、静かにお過ごしください。\
      花火は、川沿いの広場でだけ楽しめます。\
      食べ物を外に置いたままにすると、カラスやイノシシが来るのでご注意ください。"
  - name: list_camp_rentals
    description: レンタルできる道具を調べる。
    effect: read
    result: "四人用のテントは、一泊三千円でお貸ししています。\
      寝袋とマットは、それぞれ五百円です。\
      鍋やフライパンなどの調理道具も、ひととおりそろっております。\
      そのほか、ランタンとハンモックも数に限りがありますがご用意しています。"
  - name: get_camp_weather
    description: 週末の天気予報を調べる。
    effect: read
    result: "土曜日は朝からよく晴れて、日中は二十四度まで上がる見込みです。\
      夜はぐっと冷え込みますので、上着をお持ちください。\
      日曜日は、昼前から雲が増えてきます。\
      夕方には、雷やにわか雨のおそれがあります。"
  - name: describe_hiking_trail
    description: ハイキングコースの内容を調べる。
    effect: read
    result: "コースは管理棟の裏から始まり、一周およそ二時間です。\
      最初の三十分は、ゆるやかな林の道が続きます。\
      つり橋を渡ると、少し急な上り坂になります。\
      登りきったところの展望台からは、湖と富士山がよく見えます。"
