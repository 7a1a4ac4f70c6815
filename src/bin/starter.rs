fn main() {
    hangman::start_starter();
}
