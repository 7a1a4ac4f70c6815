fn main() {
    hangman::start();
}
