import { layoutOf } from "@/app/_ui/messages/sent-messages";

export default layoutOf("city-destroyer");
