import { scores, sitDown } from "./table.js";

const game = sitDown(2);

function show(): void {
  const buttons = scores(game).map((score, at) => {
    const button = document.createElement("button");
    button.textContent = score;
    button.title = "Lose 1 life";
    button.disabled = game.view().result !== null;
    button.onclick = () => {
      game.apply({ action: "lose_life", player: at + 1, amount: 1 });
      show();
    };
    return button;
  });
  document.querySelector("main")?.replaceChildren(...buttons);
}

show();
