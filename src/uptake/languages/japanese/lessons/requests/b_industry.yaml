# Model-written and model-labelled.
- subject: warehouse stock
  tools:
    stock_level:
      about: [How many of an item are in stock., 在庫数を照会します。]
      effect: read
      takes:
        sku: [string, Item code, 品番]
        site?: [string, Warehouse, 倉庫]
    transfer_stock:
      about: [Move stock between warehouses., 倉庫間で在庫を移動します。]
      effect: write
      takes:
        sku: [string, Item code, 品番]
        qty: [integer, Units, 数量]
        src: [string, Sending warehouse, 移動元]
        dst: [string, Receiving warehouse, 移動先]
    receive_goods:
      about: [Record goods that have arrived., 入荷を登録します。]
      effect: write
      takes:
        sku: [string, Item code, 品番]
        qty: [integer, Units, 入荷数]
        damaged?: [boolean, Whether any were damaged, 破損があったかどうか]
    set_limits:
      about: [Set reorder limits for an item., 在庫の下限と上限を設定します。]
      effect: write
      takes:
        sku: [string, Item code, 品番]
        min?: [integer, Reorder point, 下限]
        max?: [integer, Most to hold, 上限]
    locate:
      about: [Find the shelf that an item is on., 商品の棚番を調べます。]
      effect: read
      takes:
        product: [string, Product name, 商品名]
    low_stock_report:
      about: [List the items that are running out., 欠品しそうな商品の一覧を返します。]
      effect: read
      takes: {}
  requests:
    - [AX200の在庫いくつある？, {stock_level: {sku: 'AX200'}}]
    - [川崎倉庫に、品番の5531ってまだ残ってますか。, {stock_level: {sku: '5531', site: 川崎倉庫}}]
    - [100個の注文が来たんだけど、ケーティー45足りるかな, {stock_level: {sku: 'KT45'}}]
    - [在庫を確認したいんですが。, {stock_level: {}}]
    - [B310を50個、埼玉から大阪に回して。, {transfer_stock: {sku: 'B310', qty: 50, src: 埼玉, dst: 大阪}}]
    - [福岡へ、名古屋から、7702を200ケース移動お願いします。, {transfer_stock: {sku: '7702', qty: 200, src: 名古屋, dst: 福岡}}]
    - [仙台が足りないんで、RM18を30送っといて, {transfer_stock: {sku: 'RM18', qty: 30, dst: 仙台}}]
    - [10時の便でC904が120個入りました、破損なしです。, {receive_goods: {sku: 'C904', qty: 120, damaged: false}}]
    - [入荷登録、品番4416、数は八十。箱がつぶれてるのがあります。, {receive_goods: {sku: '4416', qty: 80, damaged: true}}]
    - [D77の下限を20、上限を300にして。, {set_limits: {sku: 'D77', min: 20, max: 300}}]
    - [9120は、50を切ったら発注がかかるようにしてください。, {set_limits: {sku: '9120', min: 50}}]
    - [置き場がないから、PL6は最大でも400までに。, {set_limits: {sku: 'PL6', max: 400}}]
    - [養生テープってどの棚？, {locate: {product: 養生テープ}}]
    - [さっきから10分探してるんですけど、軍手はどこに置いてありますか, {locate: {product: 軍手}}]
    - [なくなりそうなもの、リストで出して。, {low_stock_report: {}}]
    - [欠品ギリギリの商品ってある？, {low_stock_report: {}}]
    - [E120、じゃなくてE210の在庫数。, {stock_level: {sku: 'E210'}}]
    - [6604の在庫を、千葉、いや横浜で見て。, {stock_level: {sku: '6604', site: 横浜}}]
    - [G55を40個、あ、60個、神戸から京都へ移して。, {transfer_stock: {sku: 'G55', qty: 60, src: 神戸, dst: 京都}}]
    - [札幌から旭川に3318を10個移動、あ違う、送り先は帯広。, {transfer_stock: {sku: '3318', qty: 10, src: 札幌, dst: 帯広}}]
    - [広島から、間違えた、岡山から高松にN42を25個。, {transfer_stock: {sku: 'N42', qty: 25, src: 岡山, dst: 高松}}]
    - [8850が500個入荷、ごめん、数えたら480個でした。, {receive_goods: {sku: '8850', qty: 480}}]
    - [H19の下限10、上限100、やっぱり下限は15で。, {set_limits: {sku: 'H19', min: 15, max: 100}}]
    - [結束バンド、いや緩衝材の場所教えて。, {locate: {product: 緩衝材}}]
    - [入荷、J301、J310が36個。, {receive_goods: {sku: 'J310', qty: 36}}]
    - [2275が入荷しました。, 150個です。, {receive_goods: {sku: '2275', qty: 150}}]
    - [W80を20個、静岡に移動して。, 浜松から。, {transfer_stock: {sku: 'W80', qty: 20, src: 浜松, dst: 静岡}}]
    - [在庫数見て。, 品番はZの604。, {stock_level: {sku: 'Z604'}}]
    - [1143の上限を250に。, いや、350にして。, {set_limits: {sku: '1143', max: 350}}]
    - [F11とF12の在庫、両方教えて。, {stock_level: {sku: 'F11'}}, {stock_level: {sku: 'F12'}}]
    - [T500が90個入ったので登録して、それから品薄の一覧も。, {receive_goods: {sku: 'T500', qty: 90}}, {low_stock_report: {}}]
    - [ラベル用紙の棚番と、7039の在庫数お願い。, {locate: {product: ラベル用紙}}, {stock_level: {sku: '7039'}}]
    - [K20を大阪に10個移し、あ、向こうにあるって。今のなしで。]
    - [4490の入荷はまだ登録しないで。]
    - [棚卸し、去年は夜の11時までかかったよね。]
    - [A300は午前中に移動済みです。]
    - [フォークリフトの免許って何日で取れるの？]
    - [この倉庫、夏は本当に暑いな。]
    - [お弁当を6個頼んでおいて。]
    - [新しいハンディ、軽くていいですね。]
- subject: factory line
  tools:
    line_status:
      about: [Report how a line is running., ラインの稼働状況を返します。]
      effect: read
      takes:
        line: [integer, Line number, ライン番号]
    set_speed:
      about: ['Set a conveyor''s speed.', コンベアの速度を設定します。]
      effect: write
      takes:
        line: [integer, Line number, ライン番号]
        pct: [integer, Percent of full speed, 速度（パーセント）]
    log_defects:
      about: [Record defective parts., 不良品を記録します。]
      effect: write
      takes:
        lot: [string, Lot number, ロット番号]
        count: [integer, How many, 個数]
        kind?: [{scratch: 傷, dent: へこみ, dimension: 寸法不良, stain: 汚れ}, Kind of defect, 不良の種類]
    request_maintenance:
      about: [Ask maintenance to look at a machine., 設備の保全を依頼します。]
      effect: write
      takes:
        machine: [string, Machine, 設備名]
        problem?: [string, What is wrong, 不具合の内容]
        line_down?: [boolean, Whether production has stopped, 生産が止まっているかどうか]
    plan_downtime:
      about: [Schedule a stoppage., 計画停止を登録します。]
      effect: write
      takes:
        date: [date, Day, 停止日]
        start?: [time, Start, 開始時刻]
        end?: [time, End, 終了時刻]
    shift_output:
      about: [Units made so far in this shift., 現在の直の生産数を返します。]
      effect: read
      takes: {}
  requests:
    - [3号ライン、今動いてる？, {line_status: {line: 3}}]
    - [第2ラインの状況を教えてください。, {line_status: {line: 2}}]
    - [5分前にブザー鳴ってたけど、ライン4は大丈夫？, {line_status: {line: 4}}]
    - [ライン1の速度を80パーセントに。, {set_speed: {line: 1, pct: 80}}]
    - ['新人が2人入ってるから、6号ラインは60%まで落として', {set_speed: {line: 6, pct: 60}}]
    - [コンベアのスピード変えたいんだけど。, {set_speed: {}}]
    - [ロットL2207、傷が4個。, {log_defects: {lot: 'L2207', count: 4, kind: scratch}}]
    - [200個検査して、サイズが公差から外れてたのが7個、ロットは5813です。, {log_defects: {lot: '5813', count: 7, kind: dimension}}]
    - [不良三つ付けといて、ロットAの96。, {log_defects: {lot: 'A96', count: 3}}]
    - [プレス機から異音がするので、保全呼んでください。, {request_maintenance: {machine: プレス機, problem: 異音}}]
    - [溶接ロボット見に来てほしい、ライン止まっちゃってます。, {request_maintenance: {machine: 溶接ロボット, line_down: true}}]
    - [コンプレッサーが油漏れ。生産は止まってないけど修理依頼出して。, {request_maintenance: {machine: コンプレッサー, problem: 油漏れ, line_down: false}}]
    - [土曜の8時から12時まで計画停止を入れて。, {plan_downtime: {date: 2026-05-23, start: '08:00', end: '12:00'}}]
    - [電気の点検があるんで、6月2日は13時から止める予定にしといてください, {plan_downtime: {date: 2026-06-02, start: '13:00'}}]
    - [今のところ何個できてる？, {shift_output: {}}]
    - [この直の出来高は。, {shift_output: {}}]
    - [ライン5、じゃなくて7の稼働状況。, {line_status: {line: 7}}]
    - ['2号ラインを90%、いや85%にして。', {set_speed: {line: 2, pct: 85}}]
    - [ライン3を70パーに、あ、間違えた、ライン8だった。, {set_speed: {line: 8, pct: 70}}]
    - [ロット4471、へこみが5個、あ違う、6個。, {log_defects: {lot: '4471', count: 6, kind: dent}}]
    - [ロットB18で傷、というか汚れですね、2個です。, {log_defects: {lot: 'B18', count: 2, kind: stain}}]
    - [旋盤、ごめん、フライス盤の点検を依頼して。, {request_maintenance: {machine: フライス盤}}]
    - [包装機の修理お願い、症状は紙詰まり、じゃなくてセンサー異常。, {request_maintenance: {machine: 包装機, problem: センサー異常}}]
    - [金曜の15時から17時、やっぱり18時まで停止予定で。, {plan_downtime: {date: 2026-05-22, start: '15:00', end: '18:00'}}]
    - [26日、いえ27日の9時から計画停止を登録。, {plan_downtime: {date: 2026-05-27, start: '09:00'}}]
    - [不良を12個記録して。, ロットは3090です。, {log_defects: {lot: '3090', count: 12}}]
    - [ライン4の速度を下げて。, 50パーセント。, {set_speed: {line: 4, pct: 50}}]
    - [明日の10時から停止予定を入れて。, 11時半までね。, {plan_downtime: {date: 2026-05-21, start: '10:00', end: '11:30'}}]
    - [乾燥炉の保全をお願いします。, あ、違った、塗装ブースです。, {request_maintenance: {machine: 塗装ブース}}]
    - ['ライン1は100%、ライン2は75%で。', {set_speed: {line: 1, pct: 100}}, {set_speed: {line: 2, pct: 75}}]
    - [ロット6120、傷が3個と、へこみが1個。, {log_defects: {lot: '6120', count: 3, kind: scratch}}, {log_defects: {lot: '6120', count: 1, kind: dent}}]
    - [ライン9の状態と、今の生産数を教えて。, {line_status: {line: 9}}, {shift_output: {}}]
    - [成形機の保全を呼んで、あ、直った、呼ばなくていい。]
    - [ライン2の速度は上げないでください。]
    - [昨日は不良ゼロだったらしいよ。]
    - [切断機は先週修理してもらいました。]
    - [夜勤明けはやっぱりきついね。]
    - [カンバン方式って誰が考えたの？]
    - [来週の月曜、有給を申請したい。]
    - [この機械、私より年上なんですよ。]
- subject: farm
  tools:
    irrigate:
      about: [Water a field., 圃場に灌水します。]
      effect: write
      takes:
        field: [string, Field or greenhouse, 圃場]
        minutes?: [integer, For how long, 灌水時間（分）]
        start_at?: [time, When to begin, 開始時刻]
        fertilizer?: [boolean, Mix in liquid feed, 液肥を混ぜるかどうか]
    read_sensor:
      about: [Read a sensor in a field., 圃場のセンサー値を取得します。]
      effect: read
      takes:
        field: [string, Field or greenhouse, 圃場]
        metric: [{temperature: 気温, humidity: 湿度, soil_moisture: 土壌水分, co2: 二酸化炭素}, What to read, 項目]
    record_harvest:
      about: [Record a harvest., 収穫量を記録します。]
      effect: write
      takes:
        crop: [string, Crop, 作物]
        kg: [number, Weight in kilograms, 重量]
        date?: [date, Day picked, 収穫日]
    market_price:
      about: [Wholesale price of a crop., 作物の市況を調べます。]
      effect: read
      takes:
        crop: [string, Crop, 品目]
        market?: [string, Market, 市場]
    set_vent_range:
      about: [Set the temperatures at which vents close and open., 換気窓の開閉温度を設定します。]
      effect: write
      takes:
        low?: [integer, Close below this, 下限温度]
        high?: [integer, Open above this, 上限温度]
    frost_risk:
      about: [Whether frost is expected tonight., 霜の予報を確認します。]
      effect: read
      takes: {}
  requests:
    - [東ハウスに20分水やって。, {irrigate: {field: 東ハウス, minutes: 20}}]
    - [朝5時から南の畑に灌水、液肥も入れて。, {irrigate: {field: 南の畑, start_at: '05:00', fertilizer: true}}]
    - [4日も降ってないから、育苗ハウスに水だけ15分、肥料はなしで, {irrigate: {field: 育苗ハウス, minutes: 15, fertilizer: false}}]
    - [水やりをお願いしたいんだけど。, {irrigate: {}}]
    - [西ハウス、今何度？, {read_sensor: {field: 西ハウス, metric: temperature}}]
    - [北の畑の土、乾いてないか見て。, {read_sensor: {field: 北の畑, metric: soil_moisture}}]
    - [いちごハウスのCO2濃度は, {read_sensor: {field: いちごハウス, metric: co2}}]
    - [トマト85キロ、収穫で付けといて。, {record_harvest: {crop: トマト, kg: 85}}]
    - [昨日3人で採ったアスパラ、32.5キロでした。, {record_harvest: {crop: アスパラ, kg: 32.5, date: 2026-05-19}}]
    - [今日の収量、レタスが二百キロ。, {record_harvest: {crop: レタス, kg: 200, date: 2026-05-20}}]
    - [きゅうり、今いくらで出てる？, {market_price: {crop: きゅうり}}]
    - [大田市場の新玉ねぎの相場を教えてください。, {market_price: {crop: 新玉ねぎ, market: 大田市場}}]
    - [換気は下限15度、上限28度で。, {set_vent_range: {low: 15, high: 28}}]
    - [30度超えたら天窓が開くようにして。, {set_vent_range: {high: 30}}]
    - [今夜、霜は降りそう？, {frost_risk: {}}]
    - [冷え込むらしいけど、遅霜の心配あるかな, {frost_risk: {}}]
    - [東ハウス、じゃなくて西ハウスに10分灌水。, {irrigate: {field: 西ハウス, minutes: 10}}]
    - [ぶどう園に30分、いや45分水まいて。, {irrigate: {field: ぶどう園, minutes: 45}}]
    - [夕方4時に裏の畑に水やり、あ、まだ暑いから5時で。, {irrigate: {field: 裏の畑, start_at: '17:00'}}]
    - [南ハウスの温度、あ違う、湿度教えて。, {read_sensor: {field: 南ハウス, metric: humidity}}]
    - [なす40キロ、間違えた、46キロで記録。, {record_harvest: {crop: なす, kg: 46}}]
    - [小松菜、ごめん、ほうれん草を18キロ収穫。, {record_harvest: {crop: ほうれん草, kg: 18}}]
    - [キャベツの値段、豊洲、いや横浜で調べて。, {market_price: {crop: キャベツ, market: 横浜}}]
    - [換気窓、12度で閉めて26度で開ける、やっぱり開けるのは27度。, {set_vent_range: {low: 12, high: 27}}]
    - [ねぎの、にらの市況は？, {market_price: {crop: にら}}]
    - [ピーマンの収穫を記録して。, 27キロ。, {record_harvest: {crop: ピーマン, kg: 27}}]
    - [梨園に水やって。, 25分で。, {irrigate: {field: 梨園, minutes: 25}}]
    - [湿度を見たい。, メロンハウス。, {read_sensor: {field: メロンハウス, metric: humidity}}]
    - [換気の下限を10度に。, いや、13度だな。, {set_vent_range: {low: 13}}]
    - [大根120キロと、かぶ35キロを記録して。, {record_harvest: {crop: 大根, kg: 120}}, {record_harvest: {crop: かぶ, kg: 35}}]
    - [北ハウスの気温と、霜の予報をお願い。, {read_sensor: {field: 北ハウス, metric: temperature}}, {frost_risk: {}}]
    - [茶畑に40分灌水して、あと枝豆の相場も見といて。, {irrigate: {field: 茶畑, minutes: 40}}, {market_price: {crop: 枝豆}}]
    - [南の畑に水を、あ、降ってきたからいいや。]
    - [今日のトマトはまだ記録しなくていいです。]
    - [今年はそら豆の出来がいいなあ。]
    - [水やりは朝のうちに済ませたよ。]
    - [また猪にやられたみたいだ。]
    - [連作障害ってなんで起きるの？]
    - [トラクターの修理を頼んでくれ。]
    - [じいちゃんの代から50年やってる畑なんです。]
- subject: sales CRM
  tools:
    find_account:
      about: [Look up a customer., 顧客情報を検索します。]
      effect: read
      takes:
        q: [string, Company name, 会社名]
    create_deal:
      about: [Register a new opportunity., 商談を新規登録します。]
      effect: write
      takes:
        account: [string, Customer, 取引先]
        amount?: [integer, Expected value in yen, 見込み金額]
        close_by?: [date, Expected closing day, 受注予定日]
    set_stage:
      about: [Move a deal to another stage., 商談のフェーズを更新します。]
      effect: write
      takes:
        account: [string, Customer, 取引先]
        stage: [{proposal: 提案, negotiation: 交渉, won: 受注, lost: 失注}, Stage, フェーズ]
    log_activity:
      about: [Record contact with a customer., 活動履歴を記録します。]
      effect: write
      takes:
        account: [string, Customer, 取引先]
        channel?: [{visit: 訪問, phone: 電話, online: オンライン}, How, 手段]
        memo?: [string, Note, メモ]
    reassign:
      about: [Hand a customer to another salesperson., 担当者を変更します。]
      effect: write
      takes:
        account: [string, Customer, 取引先]
        from_rep?: [string, Present owner, 現在の担当]
        to_rep: [string, New owner, 新しい担当]
    pipeline:
      about: [List open deals., 進行中の商談を一覧します。]
      effect: read
      takes:
        min_amount?: [integer, Smallest value, 金額の下限]
        max_amount?: [integer, Largest value, 金額の上限]
        mine?: [boolean, Only my own, 自分の担当だけかどうか]
  requests:
    - [丸星商事の情報出して。, {find_account: {q: 丸星商事}}]
    - [3時に伺うんだけど、青葉電機ってどんな取引があったっけ, {find_account: {q: 青葉電機}}]
    - [北斗物産で新しい案件、300万円、6月末クローズ予定で登録して。, {create_deal: {account: 北斗物産, amount: 3000000, close_by: 2026-06-30}}]
    - [展示会で名刺交換したミナト工業、商談を起こしておいてください。, {create_deal: {account: ミナト工業}}]
    - [案件を登録したいんですけど。, {create_deal: {}}]
    - [やった、さくら食品、決まりました！更新しといて。, {set_stage: {account: さくら食品, stage: won}}]
    - [東和建設は他社に取られたので、ステータス変えてください。, {set_stage: {account: 東和建設, stage: lost}}]
    - [提案フェーズに進めて、ひかり製薬。, {set_stage: {account: ひかり製薬, stage: proposal}}]
    - [大洋運輸に訪問、来期の予算は未定、って記録して。, {log_activity: {account: 大洋運輸, channel: visit, memo: 来期の予算は未定}}]
    - [さっき20分ほど若葉印刷と電話したので履歴に残して, {log_activity: {account: 若葉印刷, channel: phone}}]
    - [朝倉精機の担当を、木下から前田に変えてください。, {reassign: {account: 朝倉精機, from_rep: 木下, to_rep: 前田}}]
    - [コスモ産業は今後、岩崎さんに引き継ぎます。, {reassign: {account: コスモ産業, to_rep: 岩崎}}]
    - [500万以上の商談を見せて。, {pipeline: {min_amount: 5000000}}]
    - [私の案件で、100万から300万のもの。, {pipeline: {min_amount: 1000000, max_amount: 3000000, mine: true}}]
    - [自分のだけじゃなくてチーム全体で、今動いてる案件は？, {pipeline: {mine: false}}]
    - [50万円以下の小さい商談ってどれくらい残ってますか, {pipeline: {max_amount: 500000}}]
    - [山川化学、じゃなくて山川化成を検索。, {find_account: {q: 山川化成}}]
    - [日進テックで商談登録、金額は80万、いや120万。, {create_deal: {account: 日進テック, amount: 1200000}}]
    - [富士見商会、250万、受注予定は7月10日、あ、7月17日でした。登録お願いします。, {create_deal: {account: 富士見商会, amount: 2500000, close_by: 2026-07-17}}]
    - [明光堂を受注に、あ違う、まだ交渉中にして。, {set_stage: {account: 明光堂, stage: negotiation}}]
    - [緑川製作所、間違えた、黒川製作所を失注に。, {set_stage: {account: 黒川製作所, stage: lost}}]
    - [アオイ企画に訪問、じゃないや、ウェブ会議したって記録して。, {log_activity: {account: アオイ企画, channel: online}}]
    - [昭栄紙業の担当を中西さん、やっぱり小池さんに。, {reassign: {account: 昭栄紙業, to_rep: 小池}}]
    - [白鳥薬品を、原田から三浦へ、ごめんなさい、今の担当は原口でした。, {reassign: {account: 白鳥薬品, from_rep: 原口, to_rep: 三浦}}]
    - [1000万、いや2000万以上の案件一覧。, {pipeline: {min_amount: 20000000}}]
    - [太平ガスの商談を作って。, 金額は450万です。, {create_deal: {account: 太平ガス, amount: 4500000}}]
    - [担当替えをお願いします、栄光社。, 片山さんに。, {reassign: {account: 栄光社, to_rep: 片山}}]
    - [南海フーズと電話したって記録して。, メモは、見積もりを再提出、で。, {log_activity: {account: 南海フーズ, channel: phone, memo: 見積もりを再提出}}]
    - [三ツ星機械を調べて。, あ、三ツ矢機械だった。, {find_account: {q: 三ツ矢機械}}]
    - [旭通信は受注、東邦樹脂は失注で更新して。, {set_stage: {account: 旭通信, stage: won}}, {set_stage: {account: 東邦樹脂, stage: lost}}]
    - [高砂電工への訪問を記録して、商談も200万で登録しといて。, {log_activity: {account: 高砂電工, channel: visit}}, {create_deal: {account: 高砂電工, amount: 2000000}}]
    - [丸和食品の顧客情報と、私の商談一覧を出して。, {find_account: {q: 丸和食品}}, {pipeline: {mine: true}}]
    - [西京商事を受注に、いや、ハンコもらうまでやめておこう。]
    - [北星工業の担当は変えないでください。]
    - [今月、ノルマまであと200万なんだよなあ。]
    - [訪問の記録は昨日入れておきました。]
    - [あそこの部長さん、話が長いんですよ。]
    - [飛び込み営業のコツってありますか？]
    - [大阪までの新幹線を取っておいて。]
    - [去年の大型案件は本当に運がよかった。]
- subject: invoices and accounting
  tools:
    issue_invoice:
      about: [Create an invoice., 請求書を発行します。]
      effect: write
      takes:
        client: [string, Who is billed, 請求先]
        amount_jpy: [integer, Amount, 金額]
        due?: [date, Payment deadline, 支払期限]
        tax_included?: [boolean, Whether the amount includes tax, 税込かどうか]
    email_invoice:
      about: [Send an invoice by e-mail., 請求書をメールで送ります。]
      effect: write
      takes:
        invoice_no: [string, Invoice number, 請求書番号]
        to: [email, Address, 送信先アドレス]
        subject?: [string, Subject line, 件名]
    payment_status:
      about: [Check whether an invoice has been paid., 入金状況を確認します。]
      effect: read
      takes:
        invoice_no: [string, Invoice number, 請求書番号]
    post_entry:
      about: [Post a journal entry., 仕訳を登録します。]
      effect: write
      takes:
        debit: [string, Debit account, 借方科目]
        credit: [string, Credit account, 貸方科目]
        amount: [integer, Amount in yen, 金額]
    sales_total:
      about: [Total sales for a period., 期間の売上を集計します。]
      effect: read
      takes:
        since: [date, First day, 開始日]
        until?: [date, Last day, 終了日]
    overdue:
      about: [List unpaid invoices that are past their date., 期限を過ぎた未入金の一覧を返します。]
      effect: read
      takes: {}
  requests:
    - [みどり設計に15万円の請求書を作って、期限は6月末で。, {issue_invoice: {client: みどり設計, amount_jpy: 150000, due: 2026-06-30}}]
    - [税込で8万8000円、カワセ商店宛てに請求お願いします。, {issue_invoice: {client: カワセ商店, amount_jpy: 88000, tax_included: true}}]
    - [3月の作業分なんですけど、ソラノ企画に税別42万で請求書切ってください, {issue_invoice: {client: ソラノ企画, amount_jpy: 420000, tax_included: false}}]
    - [請求書を出したいんですが。, {issue_invoice: {}}]
    - ['請求書の1042を、keiri@example.comに送って。', {email_invoice: {invoice_no: '1042', to: 'keiri@example.com'}}]
    - [INV208を、5月分ご請求という件名で、moriアットマークexampleドットjpへ。, {email_invoice: {invoice_no: 'INV208', to: 'mori@example.jp', subject: 5月分ご請求}}]
    - [2317番の請求書、もう振り込まれてる？, {payment_status: {invoice_no: '2317'}}]
    - [先方は15日に払ったって言ってるんですけど、Sの550の入金ありますか。, {payment_status: {invoice_no: 'S550'}}]
    - [借方が消耗品費、貸方が現金で、3200円。, {post_entry: {debit: 消耗品費, credit: 現金, amount: 3200}}]
    - [仕訳お願い、12万円、貸方は普通預金、借方は地代家賃, {post_entry: {debit: 地代家賃, credit: 普通預金, amount: 120000}}]
    - [仕訳を一本入れたいです、金額は9800円。, {post_entry: {amount: 9800}}]
    - [2026年4月1日から4月30日までの売上は？, {sales_total: {since: 2026-04-01, until: 2026-04-30}}]
    - [先週の月曜からいくら売れてますか, {sales_total: {since: 2026-05-11}}]
    - [おとといから今日までの売上を集計して。, {sales_total: {since: 2026-05-18, until: 2026-05-20}}]
    - [支払いが遅れてる取引先、ある？, {overdue: {}}]
    - [督促したいので、未回収の一覧をください。, {overdue: {}}]
    - [ハヤシ工務店に30万、いや33万円で請求書。, {issue_invoice: {client: ハヤシ工務店, amount_jpy: 330000}}]
    - [丸井電設、じゃなくて丸居電気に5万円を請求して。, {issue_invoice: {client: 丸居電気, amount_jpy: 50000}}]
    - [ツバサ物流に27万円、期限は6月15日、あ、20日だった、請求書お願い。, {issue_invoice: {client: ツバサ物流, amount_jpy: 270000, due: 2026-06-20}}]
    - [北野医院に6万円税込で請求、ごめんなさい、税抜きでした。, {issue_invoice: {client: 北野医院, amount_jpy: 60000, tax_included: false}}]
    - ['請求書771、間違えた、717をinfo@example.orgに送信。', {email_invoice: {invoice_no: '717', to: 'info@example.org'}}]
    - [入金確認、4906、あ違う、4960。, {payment_status: {invoice_no: '4960'}}]
    - [借方は会議費、いや交際費、貸方は現金、1万8000円。, {post_entry: {debit: 交際費, credit: 現金, amount: 18000}}]
    - [借方通信費、貸方未払金で7400円、あ、7700円です。, {post_entry: {debit: 通信費, credit: 未払金, amount: 7700}}]
    - [昨日から、やっぱり先週の金曜からの売上を出して。, {sales_total: {since: 2026-05-15}}]
    - [ノムラ塗装に請求書を作って。, 19万8000円です。, {issue_invoice: {client: ノムラ塗装, amount_jpy: 198000}}]
    - [請求書3308をメールしたい。, '宛先はsato@example.netで。', {email_invoice: {invoice_no: '3308', to: 'sato@example.net'}}]
    - [入金されたか見てください。, 6021番です。, {payment_status: {invoice_no: '6021'}}]
    - [借方旅費交通費、貸方現金、2460円。, あ、貸方は仮払金でした。, {post_entry: {debit: 旅費交通費, credit: 仮払金, amount: 2460}}]
    - [アサヒ看板に10万円、イズミ商会に25万円、請求書をお願いします。, {issue_invoice: {client: アサヒ看板, amount_jpy: 100000}}, {issue_invoice: {client: イズミ商会, amount_jpy: 250000}}]
    - [1185の入金状況と、期限切れの一覧も見せて。, {payment_status: {invoice_no: '1185'}}, {overdue: {}}]
    - ['902をkaikei@example.comに送って、あと今週の月曜からの売上も教えて。', {email_invoice: {invoice_no: '902', to: 'kaikei@example.com'}}, {sales_total: {since: 2026-05-18}}]
    - [タカノ製菓に7万円の請求書を、あ、検収がまだだった、やめときます。]
    - [2250の請求書は送らないでください。]
    - [決算の時期は毎年胃が痛いです。]
    - [ミヤタさんへの請求書は昨日郵送しました。]
    - [減価償却ってどういう意味ですか？]
    - [1円合わなくて2時間探したことがあります。]
    - [会議室を3時から押さえて。]
    - [インボイスが始まってから手間が増えましたよね。]
- subject: recruiting
  tools:
    search_candidates:
      about: [Search applicants., 候補者を検索します。]
      effect: read
      takes:
        skill: [string, Skill or occupation, スキルや職種]
        min_years?: [integer, Least experience in years, 最低経験年数]
        location?: [string, Where they live, 居住地]
    schedule_interview:
      about: [Set up an interview., 面接を設定します。]
      effect: write
      takes:
        candidate: [string, Applicant, 候補者]
        interviewer?: [string, Who interviews, 面接官]
        date: [date, Day, 日付]
        time?: [time, Time, 時刻]
        remote?: [boolean, By video, オンラインかどうか]
    set_result:
      about: [Record the outcome of a selection., 選考結果を登録します。]
      effect: write
      takes:
        candidate: [string, Applicant, 候補者]
        result: [{pass: 合格, fail: 不合格, hold: 保留, withdrawn: 辞退}, Outcome, 結果]
    post_job:
      about: [Publish a job advert., 求人を掲載します。]
      effect: write
      takes:
        title: [string, Job title, 職種名]
        salary_min?: [integer, Lowest yearly pay in yen, 年収の下限]
        salary_max?: [integer, Highest yearly pay in yen, 年収の上限]
        type?: [{full_time: 正社員, contract: 契約社員, part_time: パート}, Employment, 雇用形態]
    new_applications:
      about: [List the applications not yet read., 未確認の応募を一覧します。]
      effect: read
      takes: {}
  requests:
    - [経理の経験が5年以上ある人を探して。, {search_candidates: {skill: 経理, min_years: 5}}]
    - [福岡に住んでてPythonできる人いますか？, {search_candidates: {skill: Python, location: 福岡}}]
    - [2人辞めちゃうんで、施工管理の候補者を見たいんだけど, {search_candidates: {skill: 施工管理}}]
    - [候補者を探したいです。, {search_candidates: {}}]
    - [坂本さんの面接を金曜の14時に入れてください。, {schedule_interview: {candidate: 坂本, date: 2026-05-22, time: '14:00'}}]
    - [面接官は遠藤、候補者は西田さん、来週の火曜の10時、オンラインで。, {schedule_interview: {candidate: 西田, interviewer: 遠藤, date: 2026-05-26, time: '10:00', remote: true}}]
    - [6月4日に、浅野さんと対面で面接を組みたい, {schedule_interview: {candidate: 浅野, date: 2026-06-04, remote: false}}]
    - [金子さんは通過で登録して。, {set_result: {candidate: 金子, result: pass}}]
    - [残念ですけど、福田さんは今回お見送りで。, {set_result: {candidate: 福田, result: fail}}]
    - [太田さん、他社に決めたそうです。反映しておいて。, {set_result: {candidate: 太田, result: withdrawn}}]
    - [法人営業の求人を、正社員、年収400万から600万で出して。, {post_job: {title: 法人営業, salary_min: 4000000, salary_max: 6000000, type: full_time}}]
    - [受付スタッフをアルバイトで募集したいんですけど。, {post_job: {title: 受付スタッフ, type: part_time}}]
    - [上限は900万で、データ分析の募集をかけてください, {post_job: {title: データ分析, salary_max: 9000000}}]
    - [新しい応募来てる？, {new_applications: {}}]
    - [まだ見てないエントリーを出してください。, {new_applications: {}}]
    - [松岡さんの結果はいったんペンディングにしといて。, {set_result: {candidate: 松岡, result: hold}}]
    - [人事、じゃなくて労務の経験者、3年以上で検索。, {search_candidates: {skill: 労務, min_years: 3}}]
    - [デザイナーで大阪、いや京都在住の人。, {search_candidates: {skill: デザイナー, location: 京都}}]
    - [明日の11時、あ、11時半に、藤井さんの面接を。, {schedule_interview: {candidate: 藤井, date: 2026-05-21, time: '11:30'}}]
    - [岡田さんの面接を月曜に、面接官は中島、間違えた、中川で。, {schedule_interview: {candidate: 岡田, date: 2026-05-25, interviewer: 中川}}]
    - [28日に竹内さんとオンラインで面接、やっぱり来社してもらう形で。, {schedule_interview: {candidate: 竹内, date: 2026-05-28, remote: false}}]
    - [和田さんは不合格、あ違う、保留です。, {set_result: {candidate: 和田, result: hold}}]
    - [小川さん、ごめんなさい、小山さんを合格に。, {set_result: {candidate: 小山, result: pass}}]
    - [広報の求人、350万から500万、いや550万までで掲載して。, {post_job: {title: 広報, salary_min: 3500000, salary_max: 5500000}}]
    - [一般事務を正社員、じゃなかった、契約社員で募集。, {post_job: {title: 一般事務, type: contract}}]
    - [森下さんの面接を設定して。, 来週の水曜の4時で。, {schedule_interview: {candidate: 森下, date: 2026-05-27, time: '16:00'}}]
    - [看護師の候補者を探して。, 経験10年以上で。, {search_candidates: {skill: 看護師, min_years: 10}}]
    - [求人を出したいです。, 配送ドライバーです。, {post_job: {title: 配送ドライバー}}]
    - [酒井さんは合格で。, あ、すみません、辞退の連絡が来てました。, {set_result: {candidate: 酒井, result: withdrawn}}]
    - [工藤さんは合格、宮崎さんは不合格で。, {set_result: {candidate: 工藤, result: pass}}, {set_result: {candidate: 宮崎, result: fail}}]
    - [柴田さんを合格にして、29日の15時に次の面接を入れて。, {set_result: {candidate: 柴田, result: pass}}, {schedule_interview: {candidate: 柴田, date: 2026-05-29, time: '15:00'}}]
    - [新着の応募と、翻訳ができる候補者を見せてください。, {new_applications: {}}, {search_candidates: {skill: 翻訳}}]
    - [秘書の求人を出して、あ、予算がまだ通ってないんだった、なしで。]
    - [横田さんの面接は、まだ組まなくていいです。]
    - [昨日の候補者、受け答えがしっかりしてましたね。]
    - [谷口さんには先週内定を出しました。]
    - [面接で聞いちゃいけない質問って何がありますか。]
    - [今年は売り手市場だなあ。]
    - [先月の交通費を精算したいんだけど。]
    - [私が入社したときは面接が5回もありました。]
