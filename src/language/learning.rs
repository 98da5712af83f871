//! The course, the drills and the progress page.

use super::Language;
use super::steps::capitalised;
use crate::coach::course::{Basic, Lesson};
use crate::solver::Pattern;

impl Language {
    pub(crate) fn pattern_title(self, pattern: Pattern) -> String {
        capitalised(&self.pattern(pattern))
    }

    pub(crate) fn lesson_title(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Basic(Basic::FirstClick) => self.first_click_title(),
            Lesson::Basic(Basic::Flag) => self.flag_title(),
            Lesson::Basic(Basic::SafeTile) => self.safe_tile_title(),
            Lesson::Basic(Basic::Chord) => self.chord_title(),
            Lesson::Pattern(pattern) => self.pattern_title(pattern),
            Lesson::Reduction => self.reduction_title(),
            Lesson::Guessing => self.guessing_title(),
        }
    }

    /// What stands under its first board.
    pub(crate) fn lesson(self, lesson: Lesson) -> String {
        let idea = match lesson {
            Lesson::Basic(Basic::FirstClick) => return self.first_click_task(),
            Lesson::Basic(Basic::Flag) => return self.flag_task(),
            Lesson::Basic(Basic::SafeTile) => return self.safe_tile_task(),
            Lesson::Basic(Basic::Chord) => return self.chord_task(),
            Lesson::Guessing => return self.guessing_task(),
            Lesson::Reduction => self.reduction_idea(),
            Lesson::Pattern(Pattern::Counting) => self.counting_idea(),
            Lesson::Pattern(Pattern::OneOne) => self.one_one_idea(),
            Lesson::Pattern(Pattern::OneTwo) => self.one_two_idea(),
            Lesson::Pattern(Pattern::OneTwoOne) => self.one_two_one_idea(),
            Lesson::Pattern(Pattern::OneTwoTwoOne) => self.one_two_two_one_idea(),
            Lesson::Pattern(Pattern::Hole) => self.hole_idea(),
            Lesson::Pattern(Pattern::Overlap) => self.overlap_idea(),
            Lesson::Pattern(Pattern::Chain) => self.chain_idea(),
            Lesson::Pattern(Pattern::MineCount) => self.mine_count_idea(),
        };
        self.with_example_task(&idea)
    }

    pub(crate) fn basic_done(self, basic: Basic) -> String {
        self.with_way_on(&match basic {
            Basic::FirstClick => self.first_click_done(),
            Basic::Flag => self.flag_done(),
            Basic::SafeTile => self.safe_tile_done(),
            Basic::Chord => self.chord_done(),
        })
    }
}

phrases! {
    learn_menu: "Learn", "Lernen";
    course: "Course", "Kurs";
    learn_to_play: "New here? Learn to play", "Neu hier? Spielen lernen";
    lessons_menu: "Lessons", "Lektionen";
    drills: "Drills", "Übungen";
    patterns_menu: "Patterns", "Muster";
    todays_drills: "Today's drills", "Übungen für heute";
    drill_a_pattern: "Drill a pattern", "Ein Muster üben";
    my_mistakes: "My mistakes", "Meine Fehler";
    progress: "Progress", "Fortschritt";
    show_steps: "Show the steps", "Schritte zeigen";
    lesson_of(number: usize, all: usize, title: &str): "Lesson {number} of {all}: {title}", "Lektion {number} von {all}: {title}";

    first_click_title: "The first click", "Der erste Klick";
    flag_title: "Flags", "Fahnen";
    safe_tile_title: "Safe tiles", "Sichere Felder";
    chord_title: "Chording", "Mehrere auf einmal";
    reduction_title: "Reduction", "Minen abziehen";
    guessing_title: "Guessing well", "Gut raten";

    first_click_task: "Some tiles hide a mine. Open all the others to win. The first is always safe: click the ✓ tile, or press Enter.", "Unter manchen Feldern liegt eine Mine. Deck alle anderen auf, dann gewinnst du. Das erste ist immer sicher: Klick auf ✓ oder drück Eingabe.";
    first_click_done: "A number counts the mines on the 8 tiles around it. A blank tile has none, so its neighbours open too.", "Eine Zahl nennt die Minen auf den 8 Feldern ringsum. Ein leeres Feld hat keine, darum gehen seine Nachbarn mit auf.";
    flag_task: "The framed 1 touches only one covered tile, so that must be its mine. Flag it: right click, or go there with the arrows and press F.", "Die umrahmte 1 grenzt nur an ein verdecktes Feld: Das muss ihre Mine sein. Setz eine Fahne: Rechtsklick, oder mit den Pfeilen hin und F.";
    flag_done: "The flag reminds you of the mine. The counter at the top left shows how many have no flag yet.", "Die Fahne erinnert dich an die Mine. Der Zähler oben links zeigt, wie viele noch keine haben.";
    safe_tile_task: "The framed 1 touches your flag, so it has its one mine. Its other covered tile must be safe. Open it.", "Die umrahmte 1 grenzt an deine Fahne, sie hat also ihre Mine. Ihr anderes verdecktes Feld muss sicher sein. Deck es auf.";
    safe_tile_done: "That is most of the game: mines show safe tiles, and their numbers show more mines.", "Das ist fast das ganze Spiel: Minen verraten sichere Felder, und deren Zahlen verraten neue Minen.";
    chord_task: "The framed 1 has its flag too. Click the number itself, and all its other tiles open at once. That is called a chord.", "Auch die umrahmte 1 hat ihre Fahne. Klick auf die Zahl selbst, dann gehen alle ihre übrigen Felder auf einmal auf.";
    chord_done: "Chords make you fast. They trust your flags, so a wrong flag opens a mine.", "So wirst du schnell. Aber dieser Klick vertraut deinen Fahnen: Sitzt eine falsch, geht eine Mine auf.";
    with_retry(task: &str): "Not quite. {task}", "Nicht ganz. {task}";
    with_way_on(sentence: &str): "{sentence} Click or Enter goes on.", "{sentence} Weiter mit Klick oder Eingabe.";

    counting_idea: "Look at one number at a time. If it touches all its mines, its other tiles are safe. If it has just enough tiles, they are mines.", "Sieh dir eine Zahl allein an. Hat sie alle ihre Minen, sind ihre übrigen Felder sicher. Hat sie gerade genug Felder, sind das Minen.";
    one_one_idea: "The framed 1 has its mine on one of the dots. The dashed 1 touches all those dots, so that is its mine too, and its other tiles are safe.", "Die umrahmte 1 hat ihre Mine auf einem der Punkte. Die gestrichelte 1 grenzt an all diese Punkte: Es ist auch ihre Mine, ihre übrigen Felder sind sicher.";
    one_two_idea: "The dashed 1 allows only one mine on the dots, so the 2 has its second on the red tile. Its first lies on the dots and fills the 1.", "Die gestrichelte 1 erlaubt nur eine Mine auf den Punkten, also hat die 2 ihre zweite auf dem roten Feld. Die erste liegt auf den Punkten und füllt die 1.";
    reduction_idea: "Subtract the flags around a number: a 3 with two flags acts as a 1. Do so for the two marked numbers, and a 1-1 or a 1-2 appears.", "Zieh von einer Zahl ihre Fahnen ab: Eine 3 mit zwei Fahnen wirkt wie eine 1. Tu das bei den beiden markierten Zahlen, und du siehst 1-1 oder 1-2.";
    one_two_one_idea: "1-2-1 along a straight edge is a 1-2 from both sides. The mines always face the 1s, and the tile facing the 2 is safe.", "1-2-1 an einer geraden Kante ist 1-2 von beiden Seiten. Die Minen liegen immer vor den Einsen, das Feld vor der 2 ist sicher.";
    one_two_two_one_idea: "1-2-2-1 along a straight edge is two 1-2s back to back. The mines always face the 2s, and the tiles facing the 1s are safe.", "1-2-2-1 an einer geraden Kante ist zweimal 1-2. Die Minen liegen immer vor den Zweien, die Felder vor den Einsen sind sicher.";
    hole_idea: "The dashed 1 stands in a hole. The framed 1 puts a mine on a dot beside it, which fills it. So the row behind the hole is safe.", "Die gestrichelte 1 steht in einem Loch. Die umrahmte 1 legt eine Mine auf einen Punkt daneben und füllt sie so. Die Reihe hinter dem Loch ist sicher.";
    overlap_idea: "Any two numbers can work like 1-1 or 1-2. Ask how many mines the framed one must put on the dots. If that fills the dashed one, its other tiles are safe.", "Das geht mit beliebigen zwei Zahlen. Wie viele Minen muss die umrahmte auf die Punkte legen? Füllt das die gestrichelte, sind deren übrige Felder sicher.";
    chain_idea: "Sometimes it takes three numbers. Treat the two with the same mark as one: what the framed side must put on the dots fills the dashed side.", "Manchmal braucht es drei Zahlen. Fass die zwei gleich markierten zusammen: Was die umrahmte Seite auf die Punkte legen muss, füllt die gestrichelte.";
    mine_count_idea: "Near the end, look at the counter at the top left. Here all the mines that are left must lie on the dots, so every other tile is safe.", "Sieh gegen Ende auf den Zähler oben links. Hier müssen alle fehlenden Minen auf den Punkten liegen, also ist jedes andere Feld sicher.";
    with_example_task(idea: &str): "{idea} Open a ✓ tile.", "{idea} Deck ein ✓ auf.";
    guessing_task: "Here no tile is safe. Take a low risk that also leads on: a tile with few unknown neighbours often opens more. Open the orange tile.", "Hier ist kein Feld sicher. Nimm ein kleines Risiko, das auch weiterhilft: Felder mit wenigen unbekannten Nachbarn öffnen oft mehr. Deck das orange Feld auf.";
    course_done: "That was the whole course. Drills in the Learn menu keep it fresh, and V reviews any game you lose.", "Das war der ganze Kurs. Die Übungen im Menü Lernen halten ihn frisch, und V wertet jede verlorene Partie aus.";

    find_safe_tile(topic: &str): "{topic}: find a tile that is certainly safe, and open it. H shows the steps.", "{topic}: Finde ein Feld, das bestimmt sicher ist, und deck es auf. H zeigt die Schritte.";
    find_good_guess: "No tile is safe. Open one that is a good guess.", "Kein Feld ist sicher. Deck eines auf, bei dem sich das Raten lohnt.";
    redo_mistake: "In one of your games you opened the tile in the red frame, turned or mirrored here. Open a tile that is certainly safe.", "In einer deiner Partien hast du das rot umrahmte Feld aufgedeckt, hier gedreht oder gespiegelt. Deck ein Feld auf, das bestimmt sicher ist.";
    right_answer: "Right!", "Richtig!";
    right_in(seconds: &str): "Right, in {seconds}\u{a0}s.", "Richtig, in {seconds}\u{a0}s.";
    that_is_a_mine: "That is a mine.", "Das ist eine Mine.";
    that_is_a_guess(risk: &str): "Not proven: {risk} risk.", "Nicht bewiesen: {risk} Risiko.";
    that_is_a_poor_guess(risk: &str): "That {risk} risk gives up too much. Open the orange tile.", "{risk} Risiko verschenkt hier zu viel. Deck das orange Feld auf.";
    drill_rules: "Open a tile that is certainly safe. A lucky click counts as wrong, and so does asking for the steps first. You may set flags to help you think.\n\nYour own mistakes come back after 1, 3, 7 and 21 days, until you get them right five times in a row.", "Deck ein Feld auf, das bestimmt sicher ist. Ein Glückstreffer zählt als falsch, ebenso der Blick in die Schritte. Fahnen darfst du als Denkhilfe setzen.\n\nDeine eigenen Fehler kommen nach 1, 3, 7 und 21 Tagen wieder, bis sie fünfmal in Folge sitzen.";

    right_column: "Right", "Richtig";
    lessons_and_mistakes(done: usize, all: usize, due: usize): "Lessons: {done} of {all}. Mistakes due: {due}.", "Lektionen: {done} von {all}. Fällige Fehler: {due}.";
    work_on(pattern: &str): "Work on this next: {pattern}", "Übe als Nächstes: {pattern}";
    drill_it: "Drill it", "Üben";
}
