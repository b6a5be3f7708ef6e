# Model-written and model-labelled.
- subject: points and coupons
  tools:
    points_balance:
      about: [Show how many points the member has., ポイント残高を照会します。]
      effect: read
      takes: {}
    redeem_points:
      about: [Exchange points for a reward., ポイントを特典に交換します。]
      effect: write
      takes:
        pts: [integer, Points to spend, 交換するポイント数]
        reward: [{gift_card: ギフト券, miles: マイル, cash: 現金, donation: 寄付}, What to exchange them for, 交換先]
    send_points:
      about: [Give points to another member., ほかの会員にポイントを贈ります。]
      effect: write
      takes:
        recipient: [string, Who gets them, 贈る相手]
        pts: [integer, Points to give, ポイント数]
        message?: [string, Note to go with them, 添えるメッセージ]
    find_coupons:
      about: [Find coupons that can be used., 使えるクーポンを探します。]
      effect: read
      takes:
        shop?: [string, Shop, 店名]
        min_percent?: [integer, Smallest discount in percent, 最低の割引率]
    apply_code:
      about: [Register a coupon code., クーポンコードを登録します。]
      effect: write
      takes:
        code: [string, The code, クーポンコード]
    expiring_points:
      about: [List points that expire by a day., 指定日までに失効するポイントを調べます。]
      effect: read
      takes:
        by?: [date, The day, 期限]
  requests:
    - [今ポイントどれくらい貯まってる？, {points_balance: {}}]
    - [残高照会お願いします, {points_balance: {}}]
    - [3000ポイントをギフト券に換えてください。, {redeem_points: {pts: 3000, reward: gift_card}}]
    - [8月に旅行に行くんで、マイルに1万ポイント移したいんですけど。, {redeem_points: {pts: 10000, reward: miles}}]
    - [寄付に回して、五百ポイント。, {redeem_points: {pts: 500, reward: donation}}]
    - [ポイントを交換したいです。, {redeem_points: {}}]
    - [美咲さんに200ポイントあげて。, {send_points: {recipient: 美咲, pts: 200}}]
    - [母に1500ポイント、いつもありがとうってメッセージをつけて贈りたいです。, {send_points: {recipient: 母, pts: 1500, message: いつもありがとう}}]
    - [ローソンで使えるクーポンある？, {find_coupons: {shop: ローソン}}]
    - ['20%以上安くなるクーポンを探してください。', {find_coupons: {min_percent: 20}}]
    - [これからガストに行くんだけど、なんか割引券ないかな, {find_coupons: {shop: ガスト}}]
    - [マツモトキヨシのクーポン、1割以上引きのやつ。, {find_coupons: {shop: マツモトキヨシ, min_percent: 10}}]
    - [クーポンコードSP2026を登録して。, {apply_code: {code: 'SP2026'}}]
    - [チラシに載ってた番号を入れたいんです、774190。, {apply_code: {code: '774190'}}]
    - [今月末までに消えちゃうポイントってありますか。, {expiring_points: {by: 2026-05-31}}]
    - [有効期限が近いポイント教えて, {expiring_points: {}}]
    - [6月30日までに失効する分はいくつ？, {expiring_points: {by: 2026-06-30}}]
    - [2000ポイント、いや2500ポイントを現金にして。, {redeem_points: {pts: 2500, reward: cash}}]
    - [5000ポイントをマイル、じゃなくてギフト券に交換で。, {redeem_points: {pts: 5000, reward: gift_card}}]
    - [健太に300ポイント送って。あ、間違えた、翔太に。, {send_points: {recipient: 翔太, pts: 300}}]
    - [山口さんに100、やっぱり150ポイント贈ります。, {send_points: {recipient: 山口, pts: 150}}]
    - [すき家の、あ違う、松屋のクーポン見せて。, {find_coupons: {shop: 松屋}}]
    - [コードはGW55、ごめんなさい、GW65です、登録してください。, {apply_code: {code: 'GW65'}}]
    - [30パーセント、うーん、15パーセント以上のクーポンを探して。, {find_coupons: {min_percent: 15}}]
    - [日曜までに、いや来週の日曜までに切れるポイントを確認して。, {expiring_points: {by: 2026-05-31}}]
    - [800ポイント寄付します。あ、800じゃなくて1800。, {redeem_points: {pts: 1800, reward: donation}}]
    - [4000ポイントを交換して。, マイルに。, {redeem_points: {pts: 4000, reward: miles}}]
    - [クーポンコードを登録したいです。, NEW300です。, {apply_code: {code: 'NEW300'}}]
    - [姉に600ポイントあげて。, やっぱり1000にする。, {send_points: {recipient: 姉, pts: 1000}}]
    - [クーポン探して。, ユニクロで使えるもので。, {find_coupons: {shop: ユニクロ}}]
    - [残高と、もうすぐ失効するポイントを教えてください。, {points_balance: {}}, {expiring_points: {}}]
    - [父に500ポイント、妹に700ポイント贈って。, {send_points: {recipient: 父, pts: 500}}, {send_points: {recipient: 妹, pts: 700}}]
    - [コードAK12を登録して、それからイオンのクーポンも調べて。, {apply_code: {code: 'AK12'}}, {find_coupons: {shop: イオン}}]
    - [1000ポイントをギフト券に、あ、もう少し貯めるのでやっぱりいいです。]
    - [ポイントはまだ交換しないで。]
    - [ポイントカードが多すぎて財布がパンパンです。]
    - [クーポン使ったら300円引きになったよ。]
    - [ポイントに税金ってかかるんですか。]
    - [友達は5万ポイントも貯めたんだって。]
    - [明日の朝6時に起こして。]
    - [レジ袋はお持ちですか。]
- subject: health log
  tools:
    log_weight:
      about: [Record body weight., 体重を記録します。]
      effect: write
      takes:
        kg: [number, Weight in kilograms, 体重]
        day?: [date, Day it was measured, 測定日]
    log_bp:
      about: [Record a blood pressure reading., 血圧を記録します。]
      effect: write
      takes:
        systolic: [integer, Upper figure, 最高血圧]
        diastolic: [integer, Lower figure, 最低血圧]
        pulse?: [integer, Pulse, 脈拍]
    log_meal:
      about: [Record what was eaten., 食事の内容を記録します。]
      effect: write
      takes:
        foods: [strings, What was eaten, 食べた物]
        meal?: [{breakfast: 朝食, lunch: 昼食, dinner: 夕食, snack: 間食}, Which meal, 食事の区分]
    log_sleep:
      about: ['Record a night''s sleep.', 睡眠を記録します。]
      effect: write
      takes:
        bed: [time, Time of going to bed, 就寝時刻]
        wake: [time, Time of getting up, 起床時刻]
    show_trend:
      about: [Show how a measure has changed., 記録の推移を表示します。]
      effect: read
      takes:
        metric: [{weight: 体重, blood_pressure: 血圧, steps: 歩数, sleep: 睡眠}, Which measure, 項目]
        days?: [integer, Number of days to look back, さかのぼる日数]
    set_step_goal:
      about: [Set the daily goal for steps., 1日の目標歩数を設定します。]
      effect: write
      takes:
        steps: [integer, Steps a day, 歩数]
  requests:
    - [体重62.4キロ、記録して。, {log_weight: {kg: 62.4}}]
    - [昨日の分つけ忘れてた、58キロで入れといて。, {log_weight: {kg: 58, day: 2026-05-19}}]
    - [目標の60にはまだ遠いけど、今日は67.8キロで記録お願いします。, {log_weight: {kg: 67.8, day: 2026-05-20}}]
    - [血圧、上が132で下が84。, {log_bp: {systolic: 132, diastolic: 84}}]
    - [下が78、上が121、脈は66でつけてください。, {log_bp: {systolic: 121, diastolic: 78, pulse: 66}}]
    - [血圧118の72で記録, {log_bp: {systolic: 118, diastolic: 72}}]
    - [血圧をつけたいんですけど。, {log_bp: {}}]
    - [朝ごはんに納豆と味噌汁、記録しといて。, {log_meal: {foods: [納豆, 味噌汁], meal: breakfast}}]
    - [お昼はカレーライスでつけてください。, {log_meal: {foods: [カレーライス], meal: lunch}}]
    - [おやつの記録、どら焼き, {log_meal: {foods: [どら焼き], meal: snack}}]
    - [23時に寝て6時半に起きたって記録して。, {log_sleep: {bed: '23:00', wake: '06:30'}}]
    - [睡眠の記録お願いします。起きたのが朝7時で、寝たのは夜の10時半です。, {log_sleep: {bed: '22:30', wake: '07:00'}}]
    - [ここ30日の体重の変化を見せて。, {show_trend: {metric: weight, days: 30}}]
    - [最近ちゃんと歩けてるか、歩数のグラフ見たいな。, {show_trend: {metric: steps}}]
    - [金曜に診察があるので、2週間分の血圧を出してください。, {show_trend: {metric: blood_pressure, days: 14}}]
    - [目標を1日8000歩にして。, {set_step_goal: {steps: 8000}}]
    - [毎日一万歩を目指したいので設定お願いします, {set_step_goal: {steps: 10000}}]
    - [体重71.2、あ、違う、72.1キロで記録。, {log_weight: {kg: 72.1}}]
    - [血圧、上が145、いや135、下が88で入れて。, {log_bp: {systolic: 135, diastolic: 88}}]
    - [血圧は上128、下90で記録して。ごめんなさい、下は80でした。, {log_bp: {systolic: 128, diastolic: 80}}]
    - [夕飯にうどん、じゃなくてそばを記録して。, {log_meal: {foods: [そば], meal: dinner}}]
    - [朝食、間違えた、昼食にサンドイッチとサラダをつけて。, {log_meal: {foods: [サンドイッチ, サラダ], meal: lunch}}]
    - [22時就寝、5時起床、あ、5時半起床で記録してください。, {log_sleep: {bed: '22:00', wake: '05:30'}}]
    - [体重の、やっぱり睡眠の推移を7日分見せて。, {show_trend: {metric: sleep, days: 7}}]
    - [目標歩数を1万2000、うーん、9000にしておいて。, {set_step_goal: {steps: 9000}}]
    - [昨日、じゃなくておとといの体重、55.5で登録して。, {log_weight: {kg: 55.5, day: 2026-05-18}}]
    - [体重を記録して。, 49.6です。, {log_weight: {kg: 49.6}}]
    - [血圧140の92でつけて。, 脈拍は75。, {log_bp: {systolic: 140, diastolic: 92, pulse: 75}}]
    - [歩数の推移を見せて。, 過去90日で。, {show_trend: {metric: steps, days: 90}}]
    - [目標を6000歩に設定。, いや、7000歩で。, {set_step_goal: {steps: 7000}}]
    - [体重64キロと、血圧125の80を記録して。, {log_weight: {kg: 64}}, {log_bp: {systolic: 125, diastolic: 80}}]
    - [朝はトースト、昼はラーメンで記録お願い。, {log_meal: {foods: [トースト], meal: breakfast}}, {log_meal: {foods: [ラーメン], meal: lunch}}]
    - [体重80.3で入れて、60日分のグラフも見せて。, {log_weight: {kg: 80.3}}, {show_trend: {metric: weight, days: 60}}]
    - [間食にケーキを記録、あ、やっぱりつけないで。]
    - [今日の体重は記録しなくていいです。]
    - [若い頃は50キロだったんですけどね。]
    - [血圧はさっき自分で入力しました。]
    - [コレステロールって何が悪いんですか。]
    - [うちの祖父は毎日1万歩も歩くんです。]
    - [歯医者の予約を変更したいんですが。]
    - [健康診断、憂うつだなあ。]
- subject: translation and dictionary
  tools:
    translate:
      about: [Translate a phrase into another language., 文章をほかの言語に翻訳します。]
      effect: read
      takes:
        text: [string, Words to translate, 翻訳する文]
        target: [{english: 英語, chinese: 中国語, korean: 韓国語, french: フランス語, spanish: スペイン語}, Language to translate into, 翻訳先の言語]
        formal?: [boolean, Use a polite register, 丁寧な表現にするかどうか]
    define:
      about: [Look up the meaning of a word., 言葉の意味を調べます。]
      effect: read
      takes:
        word: [string, The word, 調べる語]
    synonyms:
      about: [List words of similar meaning., 類語を調べます。]
      effect: read
      takes:
        word: [string, The word, 元の語]
        limit?: [integer, How many to list, 件数]
    add_flashcard:
      about: [Add a word to a vocabulary list., 単語帳に単語を追加します。]
      effect: write
      takes:
        term: [string, The word, 単語]
        deck?: [string, Name of the list, 単語帳の名前]
    start_quiz:
      about: [Start a vocabulary quiz., 単語テストを始めます。]
      effect: write
      takes:
        questions?: [integer, Number of questions, 問題数]
        level?: [{easy: 初級, medium: 中級, hard: 上級}, Difficulty, 難易度]
  requests:
    - [駅はどこですかって英語に訳して。, {translate: {text: 駅はどこですか, target: english}}]
    - [お会計お願いします、は韓国語で何て言うの？, {translate: {text: お会計お願いします, target: korean}}]
    - [取引先に送るので、丁寧な中国語にしてください、納期を確認させてください、という文です。, {translate: {text: 納期を確認させてください, target: chinese, formal: true}}]
    - [また明日ねをフランス語で、くだけた感じで。, {translate: {text: また明日ね, target: french, formal: false}}]
    - [スペイン語に翻訳したいんですけど, {translate: {target: spanish}}]
    - [忖度ってどういう意味？, {define: {word: 忖度}}]
    - [さっき会議で出てきたんですけど、コンセンサスの意味を教えてください。, {define: {word: コンセンサス}}]
    - [青天の霹靂、辞書で引いて, {define: {word: 青天の霹靂}}]
    - [えーと、やぶさかでないって何のことですか。, {define: {word: やぶさかでない}}]
    - [うれしいの言い換えを5つ出して。, {synonyms: {word: うれしい, limit: 5}}]
    - [改善と似た意味の言葉ありますか。, {synonyms: {word: 改善}}]
    - [作文で3回も使っちゃったから、すごいの類語が知りたい, {synonyms: {word: すごい}}]
    - [ambiguousを単語帳に入れて。, {add_flashcard: {term: ambiguous}}]
    - [旅行用っていう単語帳に、搭乗券を追加してください。, {add_flashcard: {term: 搭乗券, deck: 旅行用}}]
    - [単語テスト10問出して。, {start_quiz: {questions: 10}}]
    - [一番やさしいレベルでクイズやりたい。, {start_quiz: {level: easy}}]
    - [上級で二十問、テストお願いします, {start_quiz: {questions: 20, level: hard}}]
    - [おいしいですを中国語、じゃなくて韓国語にして。, {translate: {text: おいしいです, target: korean}}]
    - [おはよう、いや、こんばんはをフランス語に訳して。, {translate: {text: こんばんは, target: french}}]
    - [道に迷いましたを英語にしてください。あ、すみません、スペイン語でした。, {translate: {text: 道に迷いました, target: spanish}}]
    - [保証、あ違う、補償の意味を調べて。, {define: {word: 補償}}]
    - [大切の類語を3つ、やっぱり8つ教えて。, {synonyms: {word: 大切, limit: 8}}]
    - [テストを15問、いや5問だけやろう。, {start_quiz: {questions: 5}}]
    - [中級で、うーん、やっぱ初級でクイズを始めて。, {start_quiz: {level: easy}}]
    - [領収書を仕事用、間違えた、出張用の単語帳に入れて。, {add_flashcard: {term: 領収書, deck: 出張用}}]
    - [早いの、えっと、素早いの類義語は？, {synonyms: {word: 素早い}}]
    - [写真を撮ってもいいですかを翻訳して。, 英語で。, {translate: {text: 写真を撮ってもいいですか, target: english}}]
    - [言葉の意味を調べたいんですが。, 矜持です。, {define: {word: 矜持}}]
    - [単語テストを始めて。, 30問で。, {start_quiz: {questions: 30}}]
    - [少々お待ちくださいを韓国語にして。, あ、やっぱり中国語。, {translate: {text: 少々お待ちください, target: chinese}}]
    - [邂逅の意味を調べて、あと単語帳に邂逅を追加して。, {define: {word: 邂逅}}, {add_flashcard: {term: 邂逅}}]
    - [乾杯を英語と、それからフランス語にも訳して。, {translate: {text: 乾杯, target: english}}, {translate: {text: 乾杯, target: french}}]
    - [謙虚の意味と、丁寧の類語を教えてください。, {define: {word: 謙虚}}, {synonyms: {word: 丁寧}}]
    - [これを英語に訳して、あ、自分で分かったから大丈夫です。]
    - [今日は単語テストはやらないでおきます。]
    - [英語は中学からずっと苦手なんです。]
    - [その単語はもう覚えました。]
    - [留学するならどの国がいいと思う？]
    - [姉は韓国語がペラペラなんですよ。]
    - [ソウル行きの航空券を取って。]
    - [紙の辞書って最近見ないよね。]
- subject: photo printing
  tools:
    order_prints:
      about: [Order prints of an album., 写真のプリントを注文します。]
      effect: write
      takes:
        album: [string, Album to print, アルバム名]
        size?: [{standard: L判, double: 2L判, a4: A4, square: ましかく}, Paper size, サイズ]
        copies?: [integer, Copies of each, 各写真の枚数]
        glossy?: [boolean, Glossy rather than matt, 光沢仕上げかどうか]
    make_photobook:
      about: [Make a photo book., フォトブックを作成します。]
      effect: write
      takes:
        title: [string, Title on the cover, 表紙のタイトル]
        pages?: [integer, Number of pages, ページ数]
        hardcover?: [boolean, With a hard cover, ハードカバーかどうか]
    find_photos:
      about: [Search the photo library., 写真を検索します。]
      effect: read
      takes:
        keyword?: [string, What is in the photo, 写っているもの]
        since?: [date, First day, 開始日]
        until?: [date, Last day, 終了日]
    id_photo:
      about: [Order identity photographs., 証明写真を注文します。]
      effect: write
      takes:
        use: [{passport: パスポート, licence: 運転免許, resume: 履歴書, my_number: マイナンバー}, What it is for, 用途]
        sheets?: [integer, Number of sheets, シート数]
    print_status:
      about: [Check whether an order is ready., 注文の仕上がり状況を確認します。]
      effect: read
      takes:
        slip: [string, Slip number, 伝票番号]
  requests:
    - [運動会のアルバムをL判で2枚ずつプリントして。, {order_prints: {album: 運動会, size: standard, copies: 2}}]
    - [沖縄旅行の写真、現像したいんですけど、つやありで。, {order_prints: {album: 沖縄旅行, glossy: true}}]
    - [アルバムは七五三、サイズは2L、光沢なしでお願いします。, {order_prints: {album: 七五三, size: double, glossy: false}}]
    - [親戚6人に配るので、結婚式のアルバムを6枚ずつ焼き増ししてください, {order_prints: {album: 結婚式, copies: 6}}]
    - [写真をプリントしたいです。, {order_prints: {}}]
    - [はじめての夏というタイトルでフォトブックを作って。, {make_photobook: {title: はじめての夏}}]
    - [フォトブック、36ページのハードカバーで、題名は家族の記録。, {make_photobook: {title: 家族の記録, pages: 36, hardcover: true}}]
    - [24ページで写真集を作りたいんですが、表紙は硬くないやつで。, {make_photobook: {pages: 24, hardcover: false}}]
    - [猫が写ってる写真探して。, {find_photos: {keyword: 猫}}]
    - [5月3日から5月6日までに撮った写真を見せてください。, {find_photos: {since: 2026-05-03, until: 2026-05-06}}]
    - [先週の月曜以降の、桜の写真ある？, {find_photos: {keyword: 桜, since: 2026-05-11}}]
    - [富士山の写真, {find_photos: {keyword: 富士山}}]
    - [パスポート用の写真を2シートお願いします。, {id_photo: {use: passport, sheets: 2}}]
    - [来週面接なので、履歴書に貼る写真が欲しいんです。, {id_photo: {use: resume}}]
    - [免許の更新に使う証明写真, {id_photo: {use: licence}}]
    - [伝票番号30552、もうできてますか？, {print_status: {slip: '30552'}}]
    - [3日前に頼んだプリント、仕上がったかな。伝票はF718。, {print_status: {slip: 'F718'}}]
    - [卒業式、じゃなくて入学式のアルバムをプリントして。, {order_prints: {album: 入学式}}]
    - [お宮参りのアルバムを3枚ずつ、いや4枚ずつ印刷お願いします。, {order_prints: {album: お宮参り, copies: 4}}]
    - [キャンプのアルバムをA4でプリント。あ、やっぱりましかくで。, {order_prints: {album: キャンプ, size: square}}]
    - [タイトルは旅の思い出で、20ページ、あ、違う、28ページのフォトブック。, {make_photobook: {title: 旅の思い出, pages: 28}}]
    - [犬の、間違えた、うさぎの写真を検索して。, {find_photos: {keyword: うさぎ}}]
    - [4月1日から4月10日、ごめんなさい4月20日までの写真を出して。, {find_photos: {since: 2026-04-01, until: 2026-04-20}}]
    - [マイナンバー用、じゃなかった、パスポート用の証明写真をください。, {id_photo: {use: passport}}]
    - [伝票の8826、えー8862の状況を教えて。, {print_status: {slip: '8862'}}]
    - [履歴書用の写真を1シート、うーん、3シートにしとこう。, {id_photo: {use: resume, sheets: 3}}]
    - [フォトブックを作りたいです。, タイトルは一歳のきろくで。, {make_photobook: {title: 一歳のきろく}}]
    - [同窓会のアルバムをプリントして。, 光沢でお願いします。, {order_prints: {album: 同窓会, glossy: true}}]
    - [海の写真を探して。, いや、やっぱり花火の写真。, {find_photos: {keyword: 花火}}]
    - [仕上がりを確認したいんですが。, 41907です。, {print_status: {slip: '41907'}}]
    - [遠足のアルバムをL判で、発表会のアルバムを2L判でプリントして。, {order_prints: {album: 遠足, size: standard}}, {order_prints: {album: 発表会, size: double}}]
    - [免許用の写真を注文して、それと伝票2203ができてるかも見て。, {id_photo: {use: licence}}, {print_status: {slip: '2203'}}]
    - [紅葉の写真を探して、秋の京都ってタイトルでフォトブックにして。, {find_photos: {keyword: 紅葉}}, {make_photobook: {title: 秋の京都}}]
    - [誕生日のアルバムをプリント、あ、ちょっと選び直すのでやめます。]
    - [証明写真はいりません。]
    - [この写真、よく撮れてるでしょう。]
    - [プリントは昨日受け取りました。]
    - [夜景をきれいに撮るにはどうしたらいいですか。]
    - [スマホに写真が1万枚もあるんです。]
    - [パスポートの申請を代わりにやっておいて。]
    - [はい、撮るよー、もっと寄って。]
- subject: home robot
  tools:
    clean_room:
      about: [Clean a room., 部屋を掃除します。]
      effect: write
      takes:
        room: [string, Room to clean, 掃除する部屋]
        mode?: [{vacuum: 掃除機, mop: 水拭き, both: 両方}, How to clean, 掃除の方法]
        quiet?: [boolean, Run quietly, 静音モード]
    carry:
      about: [Carry something from one place to another., 物を運びます。]
      effect: write
      takes:
        obj: [string, Thing to carry, 運ぶ物]
        src?: [string, Where it is now, 今ある場所]
        dst?: [string, Where to take it, 運び先]
    go_charge:
      about: [Return to the charging dock., 充電台に戻ります。]
      effect: write
      takes: {}
    battery_level:
      about: [Tell how much charge is left., バッテリー残量を確認します。]
      effect: read
      takes: {}
    schedule_patrol:
      about: [Schedule a round of the house., 見回りの予定を設定します。]
      effect: write
      takes:
        at: [time, Time of the round, 見回りの時刻]
        record_video?: [boolean, Record it, 録画するかどうか]
    relay_message:
      about: [Go and tell someone in the house something., 家族のところへ行って伝言します。]
      effect: write
      takes:
        person: [string, Who to tell, 伝える相手]
        words: [string, What to say, 伝える内容]
  requests:
    - [リビング掃除して。, {clean_room: {room: リビング}}]
    - [台所を水拭きしてくれる？, {clean_room: {room: 台所, mode: mop}}]
    - [赤ちゃんが寝室で寝てるから、廊下を静かに掃除してほしいんだけど。, {clean_room: {room: 廊下, quiet: true}}]
    - [3時にお客さんが来るので、和室に掃除機かけておいてください, {clean_room: {room: 和室, mode: vacuum}}]
    - [お掃除お願い。, {clean_room: {}}]
    - [リモコン持ってきて。, {carry: {obj: リモコン}}]
    - [洗濯かごを洗面所からベランダまで運んでください。, {carry: {obj: 洗濯かご, src: 洗面所, dst: ベランダ}}]
    - [書斎に持っていって、玄関にある段ボール。, {carry: {obj: 段ボール, src: 玄関, dst: 書斎}}]
    - [冷蔵庫から麦茶取ってきてもらえるかな, {carry: {obj: 麦茶, src: 冷蔵庫}}]
    - [充電しに戻っていいよ。, {go_charge: {}}]
    - [ドックに帰って, {go_charge: {}}]
    - [電池あとどのくらい残ってる？, {battery_level: {}}]
    - [充電まだもちそうですか。, {battery_level: {}}]
    - [夜11時に家の中を見回って、録画もして。, {schedule_patrol: {at: '23:00', record_video: true}}]
    - [パトロールを14時半に入れてください、撮影はなしで。, {schedule_patrol: {at: '14:30', record_video: false}}]
    - [お兄ちゃんに、ご飯できたよって言ってきて。, {relay_message: {person: お兄ちゃん, words: ご飯できたよ}}]
    - [お風呂が沸きましたと、おばあちゃんに伝えてください。, {relay_message: {person: おばあちゃん, words: お風呂が沸きました}}]
    - [寝室、じゃなくて子供部屋を掃除して。, {clean_room: {room: 子供部屋}}]
    - [ダイニングに掃除機、いや、水拭きでお願い。, {clean_room: {room: ダイニング, mode: mop}}]
    - [眼鏡を持ってきて。あ、違う、スマホ。, {carry: {obj: スマホ}}]
    - [お皿をテーブルから棚に、あ、やっぱり流しに運んで。, {carry: {obj: お皿, src: テーブル, dst: 流し}}]
    - [新聞を玄関から、間違えた、ポストから取ってきて。, {carry: {obj: 新聞, src: ポスト}}]
    - [見回りを22時、いや21時に設定して。, {schedule_patrol: {at: '21:00'}}]
    - [パパに、じゃなくてママに、電話だよって伝えて。, {relay_message: {person: ママ, words: 電話だよ}}]
    - [さくらに、あと10分で出るよ、あ、あと5分で出るよって言ってきて。, {relay_message: {person: さくら, words: あと5分で出るよ}}]
    - [トイレの、えっと、脱衣所の床を掃除してください。, {clean_room: {room: 脱衣所}}]
    - [掃除してほしいんだけど。, 玄関。, {clean_room: {room: 玄関}}]
    - [毛布を運んで。, ソファまで。, {carry: {obj: 毛布, dst: ソファ}}]
    - [書斎を掃除して。, 静音モードでね。, {clean_room: {room: 書斎, quiet: true}}]
    - [朝6時に見回りして。, ごめん、6時半にして。, {schedule_patrol: {at: '06:30'}}]
    - [キッチンを掃除して、終わったら充電に戻って。, {clean_room: {room: キッチン}}, {go_charge: {}}]
    - [ティッシュを寝室に、ゴミ袋を玄関に運んで。, {carry: {obj: ティッシュ, dst: 寝室}}, {carry: {obj: ゴミ袋, dst: 玄関}}]
    - [バッテリー残量教えて、それから廊下を水拭きして。, {battery_level: {}}, {clean_room: {room: 廊下, mode: mop}}]
    - [タオル持ってきて、あ、ここにあった、やっぱいいや。]
    - [今日は寝室は掃除しないで。]
    - [床、きれいになったね。]
    - [荷物はもう自分で運んだよ。]
    - [ロボットって夢を見るの？]
    - [うちの猫、掃除機が大嫌いなんです。]
    - [電気代を振り込んでおいて。]
    - [たけし、自分の部屋くらい自分で片付けなさい。]
