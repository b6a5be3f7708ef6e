# Model-written and model-labelled.
- subject: games
  tools:
    search_games:
      about: [Search the game store., ストアでゲームを検索します。]
      effect: read
      takes:
        genre?: [{rpg: ロールプレイング, puzzle: パズル, racing: レース, action: アクション}, Genre, ジャンル]
        max_yen?: [integer, Highest price, 上限価格]
        multiplayer?: [boolean, Can be played with others, 複数人で遊べるかどうか]
    launch_game:
      about: [Start a game., ゲームを起動します。]
      effect: write
      takes:
        title: [string, Name of the game, ゲーム名]
        difficulty?: [{easy: かんたん, normal: ふつう, hard: むずかしい}, Difficulty, 難易度]
    invite_friend:
      about: [Invite a friend to play., フレンドを招待します。]
      effect: write
      takes:
        friend: [string, 'Friend''s name', フレンド名]
        game?: [string, Game to play, 遊ぶゲーム]
    roll_dice:
      about: [Roll dice., サイコロを振ります。]
      effect: read
      takes:
        count?: [integer, Number of dice, 個数]
        sides?: [integer, Faces on each, 面の数]
    save_progress:
      about: [Save the game., ゲームをセーブします。]
      effect: write
      takes:
        slot?: [integer, Save slot, スロット番号]
    set_play_limit:
      about: ['Limit a child''s daily playing time.', 子供の1日のプレイ時間を制限します。]
      effect: write
      takes:
        child: [string, 'Child''s name', 子供の名前]
        minutes: [integer, Minutes a day, 1日の上限（分）]
  requests:
    - [3000円以内でパズルゲームない？, {search_games: {genre: puzzle, max_yen: 3000}}]
    - [みんなで遊べるレースゲームを探してるんですけど。, {search_games: {genre: racing, multiplayer: true}}]
    - [1人用のRPG、何かありますか, {search_games: {genre: rpg, multiplayer: false}}]
    - [何か新しいゲームを探したいな。, {search_games: {}}]
    - [テトリス起動して。, {launch_game: {title: テトリス}}]
    - [将棋やりたい、一番強いレベルで。, {launch_game: {title: 将棋, difficulty: hard}}]
    - [初めてなので、かんたんモードでぷよぷよを始めてください。, {launch_game: {title: ぷよぷよ, difficulty: easy}}]
    - [ゆうとをマインクラフトに誘って。, {invite_friend: {friend: ゆうと, game: マインクラフト}}]
    - [スプラトゥーン一緒にやりたいから、あかりさんに招待送って, {invite_friend: {friend: あかり, game: スプラトゥーン}}]
    - [サイコロ振って。, {roll_dice: {}}]
    - [20面ダイスを2個お願いします。, {roll_dice: {count: 2, sides: 20}}]
    - [さいころ三つ, {roll_dice: {count: 3}}]
    - [ここでセーブ。, {save_progress: {}}]
    - [あと5分でご飯だから、3番のスロットに保存しといて。, {save_progress: {slot: 3}}]
    - [はるとのゲーム時間を1日45分までにしてください。, {set_play_limit: {child: はると, minutes: 45}}]
    - [1日1時間半しか遊べないようにして、ゆいは。, {set_play_limit: {child: ゆい, minutes: 90}}]
    - [プレイ時間の制限をかけたいんですが, {set_play_limit: {}}]
    - [アクション、いやパズルのゲームを探して。, {search_games: {genre: puzzle}}]
    - [5000円、じゃなくて2000円以下のRPGを見せて。, {search_games: {genre: rpg, max_yen: 2000}}]
    - [オセロ、あ、やっぱり麻雀を起動して。, {launch_game: {title: 麻雀}}]
    - [囲碁をむずかしいで始めて。いや、ふつうでいいや。, {launch_game: {title: 囲碁, difficulty: normal}}]
    - [けんじを、間違えた、こうじを招待して。, {invite_friend: {friend: こうじ}}]
    - [6面を4個、あ違う、5個振って。, {roll_dice: {count: 5, sides: 6}}]
    - [スロット1に、ごめん、2にセーブして。, {save_progress: {slot: 2}}]
    - [そうたの制限を30分、うーん、40分にして。, {set_play_limit: {child: そうた, minutes: 40}}]
    - [みおをマリオカートに誘ってください。あ、マリオカートじゃなくてどうぶつの森。, {invite_friend: {friend: みお, game: どうぶつの森}}]
    - [ゲームを起動して。, ソリティア。, {launch_game: {title: ソリティア}}]
    - [レースゲームを探して。, 4000円までで。, {search_games: {genre: racing, max_yen: 4000}}]
    - [りくのプレイ時間を60分に制限して。, やっぱり50分。, {set_play_limit: {child: りく, minutes: 50}}]
    - [フレンドを招待したいです。, なおきさんです。, {invite_friend: {friend: なおき}}]
    - [セーブしてから、チェスを起動して。, {save_progress: {}}, {launch_game: {title: チェス}}]
    - [たくみと、あとさやかも招待して。, {invite_friend: {friend: たくみ}}, {invite_friend: {friend: さやか}}]
    - [れんは30分、めいは60分に制限してください。, {set_play_limit: {child: れん, minutes: 30}}, {set_play_limit: {child: めい, minutes: 60}}]
    - [ドラクエ起動して、あ、宿題あるんだった、やっぱなし。]
    - [今はセーブしないで。]
    - [昨日やっとラスボス倒したんだ。]
    - [子供の頃はゲームは1日1時間って言われてました。]
    - [ゲームクリエイターの年収ってどのくらい？]
    - [うわ、また負けた。]
    - [ピザを1枚頼んで。]
    - [ちょっと、コントローラー貸してよ。]
- subject: contacts and calls
  tools:
    place_call:
      about: [Phone someone in the address book., 連絡先の相手に電話をかけます。]
      effect: write
      takes:
        who: [string, Person to call, 相手]
        line?: [{mobile: 携帯, home: 自宅, work: 会社}, Which of their numbers, 番号の種類]
        speaker?: [boolean, Use the loudspeaker, スピーカーにするかどうか]
    add_contact:
      about: [Save a new contact., 連絡先を新規登録します。]
      effect: write
      takes:
        name: [string, Name, 名前]
        tel?: [string, Phone number, 電話番号]
        company?: [string, Employer, 会社名]
        email?: [email, Email address, メールアドレス]
    lookup_contact:
      about: ['Look up someone''s details.', 連絡先を検索します。]
      effect: read
      takes:
        q: [string, Name to look for, 検索する名前]
    rename_contact:
      about: ['Change a contact''s name.', 連絡先の名前を変更します。]
      effect: write
      takes:
        old: [string, Present name, 現在の名前]
        new: [string, New name, 新しい名前]
    missed_calls:
      about: [List missed calls., 不在着信を確認します。]
      effect: read
      takes:
        day?: [date, Day, 日付]
    block_number:
      about: [Block calls from a number., 電話番号を着信拒否にします。]
      effect: write
      takes:
        number: [string, Number to block, 拒否する番号]
  requests:
    - [中村さんに電話して。, {place_call: {who: 中村}}]
    - [父の携帯にかけてください、スピーカーで。, {place_call: {who: 父, line: mobile, speaker: true}}]
    - [10分遅れそうだから、長谷川さんの職場につないでくれる？, {place_call: {who: 長谷川, line: work}}]
    - [電話をかけたいんですけど, {place_call: {}}]
    - [岡田さん、090の1188の4523で登録して。, {add_contact: {name: 岡田, tel: '09011884523'}}]
    - [新しい連絡先、名前は藤井真理、会社は東西商事です。, {add_contact: {name: 藤井真理, company: 東西商事}}]
    - [03の5521の7700を、青木歯科っていう名前で電話帳に入れといて。, {add_contact: {name: 青木歯科, tel: '0355217700'}}]
    - ['石川さんを追加してください、メールはishikawa@example.comです。', {add_contact: {name: 石川, email: 'ishikawa@example.com'}}]
    - [松本さんの番号って何番だっけ。, {lookup_contact: {q: 松本}}]
    - [えーと、井上先生の連絡先を知りたいんですが。, {lookup_contact: {q: 井上先生}}]
    - [結婚したので、連絡先の鈴木を渡辺に変えてください。, {rename_contact: {old: 鈴木, new: 渡辺}}]
    - [登録名を大家にして、今は管理人になってるやつ。, {rename_contact: {old: 管理人, new: 大家}}]
    - [着信あった？, {missed_calls: {}}]
    - [昨日出られなかった電話を教えてください。, {missed_calls: {day: 2026-05-19}}]
    - [2時間会議だったんだけど、誰かから電話来てましたか, {missed_calls: {}}]
    - [0120の555の321、着信拒否して。, {block_number: {number: '0120555321'}}]
    - [営業の電話がしつこいので、05031234567をブロックしたいです。, {block_number: {number: '05031234567'}}]
    - [加藤さん、じゃなくて後藤さんに電話。, {place_call: {who: 後藤}}]
    - [木村さんの自宅、いや携帯にかけて。, {place_call: {who: 木村, line: mobile}}]
    - [清水さんに電話してください。あ、ごめんなさい、志村さんでした。, {place_call: {who: 志村}}]
    - [森さんを080の4400の1212、あ、違う、080の4400の2121で登録して。, {add_contact: {name: 森, tel: '08044002121'}}]
    - [前田さん、間違えた、前川さんの連絡先を見せて。, {lookup_contact: {q: 前川}}]
    - [連絡先の山下を山本に、じゃなくて山元に変更して。, {rename_contact: {old: 山下, new: 山元}}]
    - [今日の、いや、おとといの不在着信を確認して。, {missed_calls: {day: 2026-05-18}}]
    - [西村さんを登録、会社は北斗電機、あ、北斗工業です。, {add_contact: {name: 西村, company: 北斗工業}}]
    - [姉にスピーカーで電話、あ、やっぱりスピーカーはなしで。, {place_call: {who: 姉, speaker: false}}]
    - [電話して。, 吉田さんに。, {place_call: {who: 吉田}}]
    - [原田さんを連絡先に追加して。, 番号は070の9021の3344。, {add_contact: {name: 原田, tel: '07090213344'}}]
    - [小川さんにかけて。, あ、会社のほうに。, {place_call: {who: 小川, line: work}}]
    - [着信拒否したい番号があります。, 06の6100の2288です。, {block_number: {number: '0661002288'}}]
    - [不在着信を確認して、それから母に電話して。, {missed_calls: {}}, {place_call: {who: 母}}]
    - [野口さんを090の7766の5544で登録して、そのまま野口さんにかけて。, {add_contact: {name: 野口, tel: '09077665544'}}, {place_call: {who: 野口}}]
    - [坂本さんと、あと内田さんの連絡先を調べて。, {lookup_contact: {q: 坂本}}, {lookup_contact: {q: 内田}}]
    - [部長に電話、あ、もう遅いからやめておこう。]
    - [佐々木さんにはかけないでください。]
    - [さっき高橋さんと電話で話しました。]
    - [最近は電話よりメッセージのほうが多いよね。]
    - [国際電話の料金はどうして高いの。]
    - [遠藤さん、番号変わったらしいよ。]
    - [今月のデータ使用量を教えて。]
    - [ごめん、今電話中だから後にして。]
- subject: files and printing
  tools:
    print_file:
      about: [Print a document., 文書を印刷します。]
      effect: write
      takes:
        file: [string, Name of the document, ファイル名]
        copies?: [integer, Number of copies, 部数]
        color?: [boolean, In colour, カラーかどうか]
        duplex?: [boolean, On both sides, 両面かどうか]
        first_page?: [integer, First page to print, 開始ページ]
        last_page?: [integer, Last page to print, 終了ページ]
    search_files:
      about: [Search for files., ファイルを検索します。]
      effect: read
      takes:
        query: [string, Words to look for, 検索語]
        kind?: [{pdf: PDF, spreadsheet: 表計算, slides: スライド, image: 画像}, Type of file, ファイルの種類]
        modified?: [date, Day it was last changed, 更新日]
    mv:
      about: [Move a file to another folder., ファイルを別のフォルダに移動します。]
      effect: write
      takes:
        file: [string, File to move, ファイル名]
        from_dir?: [string, Folder it is in, 移動元]
        to_dir: [string, Folder to move it to, 移動先]
    share_file:
      about: [Share a file with a colleague., ファイルを共有します。]
      effect: write
      takes:
        file: [string, File to share, ファイル名]
        with: [string, Colleague, 共有相手]
        can_edit?: [boolean, Whether they may edit it, 編集を許可するかどうか]
    trash_file:
      about: [Delete a file., ファイルを削除します。]
      effect: write
      takes:
        file: [string, File to delete, ファイル名]
    printer_status:
      about: ['Check the printer''s paper, toner and queue.', プリンターの状態を確認します。]
      effect: read
      takes: {}
  requests:
    - [見積書を3部印刷して。, {print_file: {file: 見積書, copies: 3}}]
    - [議事録、白黒の両面でプリントお願いします。, {print_file: {file: 議事録, color: false, duplex: true}}]
    - [企画書の5ページから12ページまでをカラーで出してください。, {print_file: {file: 企画書, color: true, first_page: 5, last_page: 12}}]
    - [10時の会議で8人に配るので、予算案を八部、片面で刷っておいて, {print_file: {file: 予算案, copies: 8, duplex: false}}]
    - [印刷したいんですけど。, {print_file: {}}]
    - [契約書のPDFどこだっけ。, {search_files: {query: 契約書, kind: pdf}}]
    - [昨日更新した売上のエクセルを探して。, {search_files: {query: 売上, kind: spreadsheet, modified: 2026-05-19}}]
    - [新人研修って名前のついたファイルありますか, {search_files: {query: 新人研修}}]
    - [請求書を経理フォルダに移して。, {mv: {file: 請求書, to_dir: 経理フォルダ}}]
    - [ダウンロードからデスクトップに、申込書を移動してください。, {mv: {file: 申込書, from_dir: ダウンロード, to_dir: デスクトップ}}]
    - [保管用に入れといて、下書きにある報告書。, {mv: {file: 報告書, from_dir: 下書き, to_dir: 保管用}}]
    - [工程表を村田さんに共有して、編集もできるように。, {share_file: {file: 工程表, with: 村田, can_edit: true}}]
    - [大野さんに見るだけの権限で名簿を共有したいです。, {share_file: {file: 名簿, with: 大野, can_edit: false}}]
    - [古い価格表はもういらないから消して。, {trash_file: {file: 古い価格表}}]
    - [メモ2を削除, {trash_file: {file: メモ2}}]
    - [トナーまだある？, {printer_status: {}}]
    - [さっきから紙が出てこないんですけど、プリンターどうなってますか。, {printer_status: {}}]
    - [提案書を5部、いや7部印刷してください。, {print_file: {file: 提案書, copies: 7}}]
    - [日程表をカラーで、あ、やっぱりモノクロで印刷。, {print_file: {file: 日程表, color: false}}]
    - [マニュアルの3ページから9ページ、じゃなくて6ページまで印刷して。, {print_file: {file: マニュアル, first_page: 3, last_page: 6}}]
    - [納品書を2部刷って。あ、間違えた、領収書を。, {print_file: {file: 領収書, copies: 2}}]
    - [組織図のスライド、あ違う、画像を検索して。, {search_files: {query: 組織図, kind: image}}]
    - [仕様書を共有フォルダ、ごめんなさい、開発フォルダに移動して。, {mv: {file: 仕様書, to_dir: 開発フォルダ}}]
    - [週報を杉山さん、じゃなくて杉本さんに共有してください。, {share_file: {file: 週報, with: 杉本}}]
    - [案内状の、えっと、招待状のファイルを消して。, {trash_file: {file: 招待状}}]
    - [月曜に、いや昨日更新した在庫のファイルを探して。, {search_files: {query: 在庫, modified: 2026-05-19}}]
    - [座席表を印刷して。, 4部で、両面。, {print_file: {file: 座席表, copies: 4, duplex: true}}]
    - [決算書を共有したいんですが。, 久保さんに。, {share_file: {file: 決算書, with: 久保}}]
    - [履歴書を採用フォルダに移して。, あ、やっぱり人事フォルダ。, {mv: {file: 履歴書, to_dir: 人事フォルダ}}]
    - [アンケートのファイルを探して。, PDFだけで。, {search_files: {query: アンケート, kind: pdf}}]
    - [地図を1部と、案内文を10部印刷してください。, {print_file: {file: 地図, copies: 1}}, {print_file: {file: 案内文, copies: 10}}]
    - [設計図を平野さんに共有して、旧版は削除して。, {share_file: {file: 設計図, with: 平野}}, {trash_file: {file: 旧版}}]
    - [プリンターの状態を見て、それから契約書を印刷して。, {printer_status: {}}, {print_file: {file: 契約書}}]
    - [会議資料を20部印刷、あ、ペーパーレスだった、やっぱりいいです。]
    - [その議事録は消さないでください。]
    - [資料はもう15部コピーしてあります。]
    - [このプリンター、音がうるさいですね。]
    - [PDFって何の略ですか。]
    - [デスクトップがファイルだらけで恥ずかしい。]
    - [会議室を14時から取ってください。]
    - [課長、この書類にはんこお願いします。]
- subject: household budget
  tools:
    add_expense:
      about: [Record money spent., 支出を家計簿に記録します。]
      effect: write
      takes:
        amount_jpy: [integer, Amount in yen, 金額]
        category?: [{food: 食費, transport: 交通費, utilities: 光熱費, leisure: 娯楽費, medical: 医療費}, Category, 費目]
        shop?: [string, Where it was spent, 店名]
        date?: [date, Day, 日付]
    add_income:
      about: [Record money received., 収入を記録します。]
      effect: write
      takes:
        amount_jpy: [integer, Amount in yen, 金額]
        source?: [string, What it was, 収入の内容]
    spending_report:
      about: [Total the spending over a period., 期間内の支出を集計します。]
      effect: read
      takes:
        category?: [{food: 食費, transport: 交通費, utilities: 光熱費, leisure: 娯楽費, medical: 医療費}, Category, 費目]
        start?: [date, First day, 開始日]
        end?: [date, Last day, 終了日]
    set_budget:
      about: [Set a monthly limit for a category., 費目ごとの月の予算を設定します。]
      effect: write
      takes:
        category: [{food: 食費, transport: 交通費, utilities: 光熱費, leisure: 娯楽費, medical: 医療費}, Category, 費目]
        limit: [integer, Limit in yen, 予算額]
    budget_left:
      about: ['Tell how much of this month''s budget remains.', 今月の予算の残りを確認します。]
      effect: read
      takes: {}
    savings_goal:
      about: [Set a goal to save towards., 貯金の目標を作ります。]
      effect: write
      takes:
        label: [string, What it is for, 目的]
        target: [integer, Amount to save, 目標金額]
        deadline?: [date, Day to reach it by, 期限]
  requests:
    - [食費2380円、つけといて。, {add_expense: {amount_jpy: 2380, category: food}}]
    - [昨日、西友で4500円使ったので記録してください。, {add_expense: {amount_jpy: 4500, shop: 西友, date: 2026-05-19}}]
    - [電気代の8900円を家計簿に入れて, {add_expense: {amount_jpy: 8900, category: utilities}}]
    - [2人で映画を見て3800円、娯楽費で記録お願いします。, {add_expense: {amount_jpy: 3800, category: leisure}}]
    - [支出を入力したいんですけど。, {add_expense: {}}]
    - [給料28万円入ったから記録して。, {add_income: {amount_jpy: 280000, source: 給料}}]
    - [収入に一万二千円追加、内容はフリマの売上。, {add_income: {amount_jpy: 12000, source: フリマの売上}}]
    - [交通費っていくら使ってる？, {spending_report: {category: transport}}]
    - [5月1日から5月15日までの支出を合計してください。, {spending_report: {start: 2026-05-01, end: 2026-05-15}}]
    - [先週の月曜から昨日まで、食べ物にいくらかかったかな, {spending_report: {category: food, start: 2026-05-11, end: 2026-05-19}}]
    - [食費の予算を月4万5000円にして。, {set_budget: {category: food, limit: 45000}}]
    - [先月3万も遊んじゃったので、娯楽費は1万5000円までに設定したいです。, {set_budget: {category: leisure, limit: 15000}}]
    - [今月あといくら使える？, {budget_left: {}}]
    - [予算、まだ残ってますか, {budget_left: {}}]
    - [ハワイ旅行のために50万円貯める目標を作って。, {savings_goal: {label: ハワイ旅行, target: 500000}}]
    - [12月1日までに20万、目的はパソコンで、貯金目標を設定してください。, {savings_goal: {label: パソコン, target: 200000, deadline: 2026-12-01}}]
    - [病院代1650円を記録, {add_expense: {amount_jpy: 1650, category: medical}}]
    - [交通費で680円、いや860円つけて。, {add_expense: {amount_jpy: 860, category: transport}}]
    - [3200円を食費、じゃなくて医療費で記録して。, {add_expense: {amount_jpy: 3200, category: medical}}]
    - [今日セブンイレブンで540円、記録お願いします。あ、ファミマだった。, {add_expense: {amount_jpy: 540, shop: ファミマ, date: 2026-05-20}}]
    - [ボーナス40万、あ、違う、42万円を収入に入れて。, {add_income: {amount_jpy: 420000, source: ボーナス}}]
    - [光熱費の予算を2万、やっぱり2万5000円にします。, {set_budget: {category: utilities, limit: 25000}}]
    - [医療費の、間違えた、光熱費の合計を見せて。, {spending_report: {category: utilities}}]
    - [4月1日から、いや4月15日から4月30日までの支出を集計して。, {spending_report: {start: 2026-04-15, end: 2026-04-30}}]
    - [車の頭金で100万、うーん、80万円の貯金目標を作りたい。, {savings_goal: {label: 車の頭金, target: 800000}}]
    - [昨日の、ごめんなさい、おとといの支出で1200円を記録。, {add_expense: {amount_jpy: 1200, date: 2026-05-18}}]
    - [食費を記録して。, 1980円。, {add_expense: {amount_jpy: 1980, category: food}}]
    - [支出に5600円つけて。, 費目は交通費で。, {add_expense: {amount_jpy: 5600, category: transport}}]
    - [医療費の予算を5000円に。, いや、8000円にして。, {set_budget: {category: medical, limit: 8000}}]
    - [引っ越しのための貯金目標を作りたいです。, 30万円です。, {savings_goal: {label: 引っ越し, target: 300000}}]
    - [食費1500円と交通費420円を記録して。, {add_expense: {amount_jpy: 1500, category: food}}, {add_expense: {amount_jpy: 420, category: transport}}]
    - [娯楽費で7000円つけて、あと今月の残りも教えて。, {add_expense: {amount_jpy: 7000, category: leisure}}, {budget_left: {}}]
    - [バイト代6万円を収入に入れて、食費の予算を3万円にしてください。, {add_income: {amount_jpy: 60000, source: バイト代}}, {set_budget: {category: food, limit: 30000}}]
    - [食費で900円記録、あ、もうつけてたんだ、今のなしで。]
    - [この2000円は家計簿につけなくていいです。]
    - [卵が300円もするなんて、高くなったよね。]
    - [レシートは全部入力し終わりました。]
    - [お金持ちになるにはどうしたらいい？]
    - [家計簿、いつも三日坊主なんですよ。]
    - [大家さんに家賃を振り込んで。]
    - [ねえ、千円貸してくれない？]
- subject: loans and tax
  tools:
    simulate_loan:
      about: [Work out the monthly repayment on a loan., ローンの毎月の返済額を試算します。]
      effect: read
      takes:
        principal: [integer, Amount borrowed in yen, 借入額]
        years: [integer, Term in years, 返済年数]
        rate?: [number, Interest rate in percent, 金利]
        down_payment?: [integer, Deposit in yen, 頭金]
        rate_type?: [{fixed: 固定, variable: 変動}, Kind of rate, 金利タイプ]
    loan_balance:
      about: [Show what is still owed., ローンの残高を照会します。]
      effect: read
      takes:
        contract_id?: [string, Contract number, 契約番号]
    prepay:
      about: [Pay off part of a loan early., 繰り上げ返済を申し込みます。]
      effect: write
      takes:
        amt: [integer, Amount in yen, 返済額]
        on?: [date, Day of payment, 実行日]
        effect?: [{shorten: 期間短縮, reduce: 返済額軽減}, What it should change, 方式]
    estimate_tax:
      about: [Estimate income tax., 所得税を概算します。]
      effect: read
      takes:
        income: [integer, Yearly income in yen, 年収]
        dependants?: [integer, Number of dependants, 扶養人数]
        spouse?: [boolean, Whether there is a spouse, 配偶者の有無]
    issue_certificate:
      about: [Issue a certificate., 証明書を発行します。]
      effect: write
      takes:
        doc: [{balance: 残高証明書, tax_paid: 納税証明書, income: 所得証明書}, Which certificate, 証明書の種類]
        copies?: [integer, Number of copies, 通数]
    book_adviser:
      about: [Book a meeting with an adviser., 相談の予約を取ります。]
      effect: write
      takes:
        day: [date, Day, 相談日]
        time: [time, Time, 時刻]
        topic?: [string, What it is about, 相談内容]
        online?: [boolean, By video call, オンラインかどうか]
  requests:
    - [3000万円を35年で借りたら、月々いくらになりますか。, {simulate_loan: {principal: 30000000, years: 35}}]
    - ['金利1.2%の固定で、2500万、25年のシミュレーションをお願いします。', {simulate_loan: {principal: 25000000, years: 25, rate: 1.2, rate_type: fixed}}]
    - [頭金500万で借り入れは4000万、変動で30年だとどうなる？, {simulate_loan: {principal: 40000000, years: 30, down_payment: 5000000, rate_type: variable}}]
    - [今42歳なんですけど、20年で1800万円のローンを試算してほしくて, {simulate_loan: {principal: 18000000, years: 20}}]
    - [返済額を計算したいんですが。, {simulate_loan: {}}]
    - [ローンあといくら残ってる？, {loan_balance: {}}]
    - [契約番号HL20418の残債を教えてください。, {loan_balance: {contract_id: 'HL20418'}}]
    - [100万円繰り上げ返済したいです、期間を短くするほうで。, {prepay: {amt: 1000000, effect: shorten}}]
    - [6月25日に50万、前倒しで返します。毎月の支払いを減らしたいので。, {prepay: {amt: 500000, on: 2026-06-25, effect: reduce}}]
    - [年収600万だと所得税どのくらい？, {estimate_tax: {income: 6000000}}]
    - [独身で年収420万円、税金を概算して。, {estimate_tax: {income: 4200000, spouse: false}}]
    - [扶養が2人、配偶者あり、年収は八百万円で税額を見てください, {estimate_tax: {income: 8000000, dependants: 2, spouse: true}}]
    - [納税証明書を2通お願いします。, {issue_certificate: {doc: tax_paid, copies: 2}}]
    - [年末調整で使うので、残高証明書を出してほしいんですけど。, {issue_certificate: {doc: balance}}]
    - [来週の火曜の14時に、借り換えについて相談したいです。, {book_adviser: {day: 2026-05-26, time: '14:00', topic: 借り換え}}]
    - [明日の朝10時、オンラインで相談の予約取れますか。, {book_adviser: {day: 2026-05-21, time: '10:00', online: true}}]
    - [相続税の件で、金曜の午後3時半に窓口で相談させてください, {book_adviser: {day: 2026-05-22, time: '15:30', topic: 相続税, online: false}}]
    - [2000万、いや2200万円を30年で試算して。, {simulate_loan: {principal: 22000000, years: 30}}]
    - [3500万を35年、金利0.5、じゃなくて0.7パーセントで計算してください。, {simulate_loan: {principal: 35000000, years: 35, rate: 0.7}}]
    - [300万円を5年ローンで試算して。あ、やっぱり7年で。, {simulate_loan: {principal: 3000000, years: 7}}]
    - [繰り上げ返済を80万、あ、違う、60万円でお願いします。, {prepay: {amt: 600000}}]
    - [年収550万、扶養1人、間違えた、3人で所得税を計算して。, {estimate_tax: {income: 5500000, dependants: 3}}]
    - [所得証明書、じゃなくて納税証明書を1通ください。, {issue_certificate: {doc: tax_paid, copies: 1}}]
    - [月曜の11時、ごめんなさい、13時に相談を予約したいです。, {book_adviser: {day: 2026-05-25, time: '13:00'}}]
    - [契約番号77031、えー、77013の残高は？, {loan_balance: {contract_id: '77013'}}]
    - [30万円を明日繰り上げ返済します。すみません、明日ではなく来週の金曜に。, {prepay: {amt: 300000, on: 2026-05-29}}]
    - [1500万円のローンを試算して。, 15年です。, {simulate_loan: {principal: 15000000, years: 15}}]
    - [年収700万の税金を教えて。, あ、扶養家族が1人います。, {estimate_tax: {income: 7000000, dependants: 1}}]
    - [あさっての16時に相談を予約して。, やっぱりオンラインでお願いします。, {book_adviser: {day: 2026-05-22, time: '16:00', online: true}}]
    - [証明書を発行してください。, 所得証明書です。, {issue_certificate: {doc: income}}]
    - [残高を確認して、それから200万円繰り上げ返済して。, {loan_balance: {}}, {prepay: {amt: 2000000}}]
    - [2800万円を25年の場合と、35年の場合で試算してください。, {simulate_loan: {principal: 28000000, years: 25}}, {simulate_loan: {principal: 28000000, years: 35}}]
    - [残高証明書を1通と、納税証明書を3通。, {issue_certificate: {doc: balance, copies: 1}}, {issue_certificate: {doc: tax_paid, copies: 3}}]
    - [150万円繰り上げ返済を、いや、妻と相談するので今回はやめます。]
    - [証明書は発行しなくて結構です。]
    - [金利、これから上がるんでしょうかね。]
    - [車のローンは去年払い終わりました。]
    - [確定申告って毎年ほんとに面倒。]
    - [同僚は5000万のマンションを買ったそうです。]
    - [火災保険を解約したいんですが。]
    - [消費税っていつ始まったんでしたっけ。]
